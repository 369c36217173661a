import { readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '@/lib/model/limits';
import { createDiagnostic, type Diagnostic } from '@/lib/model/diagnostics';
import { HOTEL_FOLDERS, TEXT_FILE, isHotelFile, type Snapshot } from '@/lib/model/snapshot';
import { cleanText } from '@/lib/parse/clean-text';
import { decodeText } from '@/lib/parse/decode-text';
import { diskPath, type Folders } from './folders';

function listFiles(name: string, folders?: Folders): string[] {
  const file = diskPath(name, folders);
  const stats = isHotelFile(name) && statSync(/*turbopackIgnore: true*/ file, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory() || TEXT_FILE.test(name)) return [name];
  const children = readdirSync(/*turbopackIgnore: true*/ file);
  return children.sort().flatMap((child) => listFiles(path.posix.join(name, child), folders));
}

/** Reads a hotel's files as they are, in whatever format. For photos and other binary files it lists only the names. */
export function readSnapshot(folders?: Folders): Snapshot {
  const names = HOTEL_FOLDERS.flatMap((top) => listFiles(top, folders));
  const texts = new Map<string, string>();
  const undecodable = new Map<string, Uint8Array>();
  const diagnostics: Diagnostic[] = [];
  for (const file of names.filter((name) => TEXT_FILE.test(name))) {
    try {
      const onDisk = diskPath(file, folders);
      const limit = file.endsWith('.md') ? LIMITS.markdownBytes : LIMITS.jsonBytes;
      if (statSync(/*turbopackIgnore: true*/ onDisk).size > limit) {
        diagnostics.push(createDiagnostic('tooLarge', { file }, { limit }));
        continue;
      }
      const bytes = readFileSync(/*turbopackIgnore: true*/ onDisk);
      const text = decodeText(bytes);
      if (text === undefined) undecodable.set(file, bytes);
      else texts.set(file, cleanText(text));
    } catch (error) {
      diagnostics.push(
        createDiagnostic('unreadableFile', { file }, { reason: String((error as NodeJS.ErrnoException).code) }),
      );
    }
  }
  return { texts, undecodable, diagnostics, files: names.filter((name) => !TEXT_FILE.test(name)) };
}
