import { writeFileSync } from 'node:fs';
import type { Inspection } from '@/lib/check';
import { describesPicture, excerpt, unchangedTexts, type SampleText } from '@/lib/check/sample-texts';
import { setJsonValue } from '@/lib/json/edit';
import { confirmedContent } from '@/lib/model/content-types/confirmed';
import { formatPath, createDiagnostic } from '@/lib/model/diagnostics';
import { groupBy } from '@/lib/model/values';
import { getEntryFile } from '@/lib/parse/entries';
import { fail } from '@/lib/source/errors';
import { diskPath, displayName } from '@/lib/source/folders';

/** A sample text as it is reported: with the file that the hotel really has. */
export interface ListedText {
  id: string;
  file: string;
  row: string;
  passages: SampleText;
}

export function listSampleTexts({ content, locate }: Inspection): ListedText[] {
  const texts = unchangedTexts(content);
  // Placed all at once, so that each file is parsed once.
  const marks = texts.map(([first], index) => ({ ...createDiagnostic('sampleText', first), arguments: { index } }));
  return locate(marks).map(({ file, path, line = 0, arguments: { index } }) => {
    const passages = texts[index as number] as SampleText;
    const [{ id, kind, text, language }] = passages;
    const languages = content.languages.filter((code) => passages.some((passage) => passage.language === code));
    const lines = passages.filter((passage) => passage.language === language).length;
    const place =
      kind === 'markdown'
        ? `${lines === 1 ? '1 paragraph' : `${lines} paragraphs`} from line ${line}`
        : formatPath(path?.at(-1) === language ? path?.slice(0, -1) : path);
    const row = `${id}  ${place} (${languages.join(' ')})  “${excerpt(text)}”`;
    return { id, file: displayName(diskPath(file)), row, passages };
  });
}

export function formatSampleTexts(texts: ListedText[]): string {
  const files = groupBy(texts, ({ file }) => file).map(
    (group) => `[ ] ${group[0].file}: ${group.length}\n${group.map(({ row }) => `      ${row}\n`).join('')}`,
  );
  return `Unchanged sample texts
${files.join('')}
    Rewrite or delete each, in the languages named. Where one is true of your hotel, confirm it by its code, or a
    whole file by its name: npm run check:launch -- --confirm ${texts[0]?.id}
`;
}

/**
 * Notes texts, named by id or by file, as true of the hotel. Returns how many. A file's name does not confirm the alt
 * text of one of `samplePictures`, which would then go unnoticed on the photo that replaces it.
 */
export function confirmTexts(inspection: Inspection, names: string[], samplePictures: string[] = []): number {
  const listed = listSampleTexts(inspection);
  const file = getEntryFile(confirmedContent);
  const named = (name: string): ListedText[] =>
    listed.filter((text) => text.id === name || text.file === displayName(name));
  const unknown = names.filter((name) => named(name).length === 0);
  if (unknown.length > 0 || names.length === 0) {
    const cause = `${names.length > 0 ? `The list does not have ${unknown.join(', ')}` : 'No text was named'}, so nothing was confirmed.`;
    fail(file, cause, 'Give codes or file names that "npm run check:launch" shows.');
  }
  const { content } = inspection;
  if (!content.find(confirmedContent) && content.entries.some(({ contentType }) => contentType === confirmedContent)) {
    const cause = 'This file has an error, so nothing was confirmed.';
    fail(file, cause, 'Fix the errors that "npm run check" reports.');
  }

  const isReady = ({ id, passages }: ListedText): boolean =>
    names.includes(id) || !describesPicture(content, passages[0], samplePictures);
  const chosen = new Set(names.flatMap(named).filter(isReady));
  const added = [...chosen].flatMap(({ passages }) => passages.map(({ id, text }) => [id, excerpt(text)]));
  const texts = { ...content.find(confirmedContent)?.texts, ...Object.fromEntries(added) };
  const before = content.snapshot.texts.get(file) ?? '{}\n';
  writeFileSync(diskPath(file), setJsonValue(before, ['texts'], texts));
  return chosen.size;
}
