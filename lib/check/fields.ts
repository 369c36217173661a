import { isBlockWithheld } from '@/lib/model/blocks';
import { blogContent } from '@/lib/model/content-types/blog';
import { summerContent } from '@/lib/model/content-types/summer';
import { trimmedString } from '@/lib/model/fields';
import type { ContentType } from '@/lib/model/content-type';
import { CONTENT_TYPES } from '@/lib/model/content-types';
import { parseDialableNumber } from '@/lib/model/phone';
import { findClosestMatch, type FieldPath, type SourceLocation } from '@/lib/model/diagnostics';
import { groupBy, listAt, startsWithAny, valueAt } from '@/lib/model/values';
import { getEntryFile, type Entry } from '@/lib/parse/entries';
import { isRichText, type Field } from '@/lib/parse/json-schema';
import { refersTo } from '@/lib/parse/references';
import { lacksLanguage, listTextFields, listWaitingItems } from '@/lib/parse/waiting-items';
import { checkMessage } from './icu';
import { reportMissingTranslation, type CheckContext } from './context';
import { checkRichText } from './texts';

function checkLocalizedTexts(context: CheckContext, entry: Entry): void {
  const { file } = entry;
  const texts = listTextFields(entry);
  const waitingItems = listWaitingItems(entry, context.content.languages);
  for (const { path, languages } of waitingItems) context.warn('itemWaits', { file, path }, { languages });
  const isWaiting = startsWithAny(waitingItems.map(({ path }) => path));
  const hasSummer = context.content.list(summerContent).length > 0;
  const isWithheld = ({ path }: Field): boolean =>
    path[0] === 'blocks' && isBlockWithheld(valueAt(entry.written, path.slice(0, 2)), hasSummer);

  for (const language of context.content.languages) {
    for (const field of texts) {
      const text = valueAt(field.value, [language]);
      if (typeof text !== 'string') continue;
      const path = [...field.path, language];
      if (isRichText(field)) checkRichText(context, entry, text, path);
      else context.add({ errors: checkMessage(text, language, { file, path }, context.facts) });
    }
    const untranslated = texts.filter(
      (text) => lacksLanguage(text, language) && !isWaiting(text.path) && !isWithheld(text),
    );
    for (const group of groupBy(untranslated, ({ path }) => path.slice(0, -1).join())) {
      const keys = group.map(({ path }) => String(path.at(-1)));
      reportMissingTranslation(context, { file, path: [...group[0].path, language] }, language, keys);
    }
  }
}

function checkReference({ content, error }: CheckContext, file: string, field: Field & { field: 'reference' }): void {
  const { kind: name, list, path, value } = field;
  const withheldEntries = content.withheld.map(({ entry }) => entry);
  if (refersTo(field, withheldEntries)) return;
  const contentType = CONTENT_TYPES.find((candidate) => candidate.name === name) as ContentType;
  const targets = content.entries.filter((entry) => entry.contentType === contentType);
  if (typeof value !== 'string' || targets.some(({ written }) => written === undefined)) return;
  if (contentType.whenMissing === 'defaults' && !content.snapshot.texts.has(getEntryFile(contentType))) {
    return error('missingFile', { file: getEntryFile(contentType) });
  }
  const ids = targets.flatMap(({ id, written }) =>
    list ? listAt(written, [list]).map((item) => String(valueAt(item, ['id']))) : id,
  );
  const target = list ? `${list} of ${getEntryFile(contentType, '*')}` : getEntryFile(contentType, '*');
  if (!ids.includes(value))
    error('unknownId', { file, path }, { id: value, target, guess: findClosestMatch(value, ids) });
}

/** Warns of entries that are off the site only because an entry that they need is switched off. */
export function checkDependants({ content, warn }: CheckContext): void {
  const lacksBlog = !content.snapshot.texts.has(getEntryFile(blogContent));
  for (const withheld of content.withheld) {
    const { contentType, file } = withheld.entry;
    if (lacksBlog && contentType.partOf === blogContent.name) warn('postWithoutBlog', { file });
    const needs = withheld.reason === 'off' && withheld.needs;
    if (needs) warn('dependenciesUnpublished', { file, path: needs.path }, { names: needs.ids });
  }
}

/** Checks an entry beyond its schema: its translations, its references, and the rules of its content type. */
export function checkFields(context: CheckContext, entry: Entry): void {
  const { content, add, warn } = context;
  const { contentType, file, data } = entry;
  add({ errors: entry.diagnostics, warnings: entry.warnings });
  for (const field of entry.fields) {
    if (field.field === 'reference') checkReference(context, file, field);
    if (field.field === 'phone' && data && !parseDialableNumber(trimmedString.parse(field.value))) {
      warn('impossiblePhone', { file, path: field.path }, { phone: String(field.value) });
    }
  }
  const at = (...path: FieldPath): SourceLocation => ({ file, path });
  if (data) add({ errors: contentType.check?.(data, content, at), warnings: contentType.warn?.(data, content, at) });
  checkLocalizedTexts(context, entry);
}
