#!/usr/bin/env node
// The `karcam-site` command. Node cannot run TypeScript, so this file bundles scripts/cli/ and then starts it.
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import { URL, fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));
const outdir = path.join(root, '.cache/cli');

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: ['scripts/cli/program.ts'],
  outdir,
  entryNames: 'entry-[hash]',
  bundle: true,
  // Each command becomes a chunk of its own, which is loaded only when that command runs.
  splitting: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  // esbuild ignores tsconfig.json inside node_modules, which is where a hotel has this file.
  alias: { '@': '.' },
  write: false,
});

// File names include a hash of the contents, and files appear by a rename, so commands can run side by side.
mkdirSync(outdir, { recursive: true });
for (const file of outputFiles.filter((output) => !existsSync(output.path))) {
  const draft = `${file.path}.${process.pid}`;
  writeFileSync(draft, file.contents);
  renameSync(draft, file.path);
}

// See lib/source/product-root.ts.
process.env.KARCAM_PRODUCT_ROOT = root;
const entry = outputFiles.find((output) => path.basename(output.path).startsWith('entry-'));
const { runProgram } = await import(pathToFileURL(entry.path).href);
await runProgram();
