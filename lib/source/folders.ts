import { statSync } from 'node:fs';
import path from 'node:path';
import { getSettings, type Settings } from './settings';

/** The folders that contain a hotel's files. */
export type Folders = Pick<Settings, 'contentDir' | 'messagesDir'>;

/** Maps a snapshot's file name, such as content/hotel.json, to its path on the disk. */
export function diskPath(name: string, { contentDir, messagesDir }: Folders = getSettings()): string {
  const [top = '', ...rest] = name.split('/');
  return path.resolve(/*turbopackIgnore: true*/ { content: contentDir, messages: messagesDir }[top] ?? top, ...rest);
}

/** A path for messages: relative to the working directory, with forward slashes. */
export function displayName(file: string): string {
  return path.relative('', file).replaceAll(path.sep, '/') || '.';
}

/** Changes whenever the file does. Undefined when there is no such file. */
export function fileVersion(file: string): string | undefined {
  const stats = statSync(/*turbopackIgnore: true*/ file, { throwIfNoEntry: false });
  return stats && `${file}:${stats.mtimeMs}:${stats.size}`;
}
