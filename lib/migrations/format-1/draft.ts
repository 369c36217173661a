import type { JsonPath } from '@/lib/json/edit';
import type { HotelFiles } from '../hotel-files';
import { startsWith, valueAt, type JsonObject } from '../json-values';
import { notTextDiagnostic, type MigrationDiagnostic } from '../migration-error';
import { findLine, readJson } from '../read-json';

/** A value in one of the hotel's files. */
export interface Location {
  file: string;
  path: JsonPath;
}

export const LANGUAGES = ['tr', 'en', 'de', 'ru'];
export const ID_PATTERN = /^[A-Za-z0-9][\w-]*$/;

export function messagesFile(language: string): string {
  return `messages/${language}.json`;
}

/** `at('ski.pass')` is "pass" in content/ski.json. */
export function at(dottedPath: string): Location {
  const [name, ...path] = dottedPath.split('.');
  return { file: `content/${name}.json`, path };
}

export function below({ file, path }: Location, ...keys: JsonPath): Location {
  return { file, path: [...path, ...keys] };
}

/** A hotel's files on their way to format 2. Any value may be invalid, and is carried over unless it would be lost. */
export class Draft {
  /** The data of the JSON files that are rewritten, by their new names. */
  readonly documents = new Map<string, JsonObject>();
  /** All other JSON and Markdown files. */
  readonly texts: Map<string, string>;
  readonly undecodable: Map<string, Uint8Array>;
  /** The old names of the JSON files that are rewritten. */
  readonly openedFiles: string[] = [];
  /** Where values went, so that their comments can follow them. */
  readonly moves: { from: Location; to: Location }[] = [];
  /** The messages that have moved into entries: their texts in each language, by dotted key. */
  readonly movedMessages = new Map<string, JsonObject>();
  readonly diagnostics: MigrationDiagnostic[] = [];

  constructor(readonly original: HotelFiles) {
    this.texts = new Map(original.texts);
    this.undecodable = new Map(original.undecodable);
  }

  hasFile(file: string): boolean {
    return this.texts.has(file) || this.undecodable.has(file);
  }

  /** Parses a JSON file for rewriting, if it exists. */
  open(file: string): void {
    if (this.undecodable.has(file)) this.diagnostics.push(notTextDiagnostic(file));
    const text = this.texts.get(file);
    if (text === undefined) return;
    const { value, diagnostics } = readJson(file, text);
    this.diagnostics.push(...diagnostics);
    if (!value) return;
    this.texts.delete(file);
    this.openedFiles.push(file);
    this.documents.set(file, value);
  }

  /** Adds a JSON file, unless the hotel has one of that name. */
  create(file: string, value: JsonObject): void {
    this.requireFreeName(file);
    this.documents.set(file, value);
  }

  /** Renames a file that is not rewritten. */
  rename(file: string, newName: string): void {
    this.requireFreeName(newName);
    const text = this.texts.get(file);
    const bytes = this.undecodable.get(file);
    if (text !== undefined) this.texts.set(newName, text);
    if (bytes) this.undecodable.set(newName, bytes);
    this.texts.delete(file);
    this.undecodable.delete(file);
  }

  private requireFreeName(file: string): void {
    if (!this.hasFile(file)) return;
    this.diagnostics.push({ file, cause: 'The new format needs this name for another file.', fix: 'Rename the file.' });
  }

  get({ file, path }: Location): unknown {
    return valueAt(this.documents.get(file), path);
  }

  /** Sets a value if its parent exists. */
  set({ file, path }: Location, value: unknown): void {
    const parent = this.get({ file, path: path.slice(0, -1) });
    if (typeof parent === 'object' && parent) Object.assign(parent, { [String(path.at(-1))]: value });
  }

  /** Sets a key that format 1 did not have. If the hotel wrote it anyway, its value would be lost. */
  add(location: Location, value: unknown): void {
    if (this.get(location) !== undefined) {
      const cause = `"${String(location.path.at(-1))}" is not a key of this format, and its value would be overwritten.`;
      this.report(this.findOrigin(location), cause, 'Delete it, and write it again after the upgrade.');
    }
    this.set(location, value);
  }

  private findOrigin(location: Location): Location {
    const move = this.moves.findLast(({ to }) => to.file === location.file && startsWith(location.path, to.path));
    return move ? below(move.from, ...location.path.slice(move.to.path.length)) : location;
  }

  /** The locations of a list's items. */
  items(list: Location): Location[] {
    const value = this.get(list);
    return Array.isArray(value) ? value.map((_, index) => below(list, index)) : [];
  }

  /** Reports a value, by its location in format 1, that stops the migration. */
  report({ file, path }: Location, cause: string, fix: string): void {
    this.diagnostics.push({ file, line: findLine(this.original.texts.get(file) ?? '', path), cause, fix });
  }
}
