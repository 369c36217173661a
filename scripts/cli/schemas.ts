import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import nextEnv from '@next/env';
import { editorSchemas } from '@/lib/parse/editor-schemas';
import { diskPath, displayName } from '@/lib/source/folders';
import { getSettings } from '@/lib/source/settings';
import { listFiles } from '../support/files';

/** Writes the JSON Schemas that the content files name in `$schema`. */
export function writeSchemas(): void {
  nextEnv.loadEnvConfig(process.cwd());
  const folders = getSettings({ CONTENT_DIR: process.env.CONTENT_DIR });
  const dir = diskPath('content/schemas', folders);
  for (const name of listFiles(dir)) {
    if (name.endsWith('.schema.json')) rmSync(`${dir}/${name}`);
  }
  mkdirSync(dir, { recursive: true });
  for (const [file, text] of editorSchemas()) writeFileSync(diskPath(file, folders), text);
  console.log(`Wrote ${displayName(dir)}/ for text editors.`);
}
