import { statSync } from 'node:fs';
import path from 'node:path';
import { getSettings } from './settings';

/** Where a hotel's files lie. */
export interface Folders {
  contentDir: string;
  messagesDir: string;
}

/** The real file behind a name in a snapshot. */
export function diskPath(name: string, { contentDir, messagesDir }: Folders = getSettings()): string {
  const [top = '', ...rest] = name.split('/');
  return path.resolve(/*turbopackIgnore: true*/ { content: contentDir, messages: messagesDir }[top] ?? top, ...rest);
}

/** A file's name as an operator would look for it. */
export function displayName(file: string): string {
  return path.relative('', file).replaceAll(path.sep, '/') || '.';
}

/** Changes whenever the file does. Undefined when there is no such file. */
export function versionOf(file: string): string | undefined {
  const stats = statSync(/*turbopackIgnore: true*/ file, { throwIfNoEntry: false });
  return stats && `${file}:${stats.mtimeMs}:${stats.size}`;
}
