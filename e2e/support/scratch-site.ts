import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { clearContentCache } from '@/lib/source/content';
import { foldersOf, NO_SETTINGS, RESORT } from './sites';

/** An entry's words, the same in each of the fixtures' languages. */
export function inAllLanguages(text: string) {
  return { tr: text, en: text, de: text, ru: text };
}

/** Edits the files below a folder as a hotel would, leaving the rest of each file as it is. */
export function editorOf(root: string) {
  const at = (file: string) => path.join(root, file);
  const write = (file: string, contents: string | Uint8Array) => {
    mkdirSync(path.dirname(at(file)), { recursive: true });
    writeFileSync(at(file), contents);
    clearContentCache();
  };
  /** Sets the value at a dotted key. Undefined deletes it. */
  const set = (file: string, key: string, value: unknown) => {
    const text = readFileSync(at(file), 'utf8');
    const keys = key.split('.').map((part) => (/^\d+$/.test(part) ? Number(part) : part));
    write(file, applyEdits(text, modify(text, keys, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } })));
  };
  return {
    at,
    write,
    set,
    read: (file: string) => readFileSync(at(file), 'utf8'),
    remove(file: string) {
      rmSync(at(file), { recursive: true, force: true });
      clearContentCache();
    },
    replace: (file: string, from: string | RegExp, to: string) =>
      write(file, readFileSync(at(file), 'utf8').replace(from, to)),
    setWords: (key: string, value: unknown) =>
      readdirSync(at('messages')).forEach((name) => set(`messages/${name}`, key, value)),
  };
}

/** A copy of a fixture hotel that the settings point to until it is discarded. */
export function scratchSite(fixture = 'tiny') {
  const root = mkdtempSync(path.join(tmpdir(), 'site-'));
  const editor = editorOf(root);
  const env = { ...process.env };
  cpSync(fixture === 'resort' ? RESORT : `e2e/fixtures/${fixture}`, root, { recursive: true });
  Object.assign(process.env, NO_SETTINGS, foldersOf(root));
  return {
    ...editor,
    discard() {
      process.env = env;
      rmSync(root, { recursive: true });
    },
  };
}
