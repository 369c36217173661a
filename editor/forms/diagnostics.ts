// Formats diagnostics for staff: in their language, and with labels instead of keys and file names.
import { formatDiagnostic } from '@/lib/check/format-diagnostic';
import { toMessageValues } from '@/lib/check/message-values';
import { COPY_KEYS } from '@/lib/model/message-keys';
import type { Diagnostic } from '@/lib/model/diagnostics';
import { valueAt } from '@/lib/model/values';
import type { ReadContent } from '@/lib/parse/read-content';
import { getTitle } from '../entries/draft';
import type { FormField } from '../entries/field-diagnostics';
import { displayName, editorLanguage, t, translateIfPresent } from '../language';
import { collectionLabel, copyLabels, fieldLabel } from './labels';

/** The editor's catalogue overrides the messages that mention keys, files or commands. */
export function formatForStaff(diagnostic: Diagnostic): string {
  const { code, arguments: values } = diagnostic;
  if (values.excerpt) return t('toDo.sampleExcerpt', { excerpt: String(values.excerpt) });

  const key = code === 'wrongValue' ? `rules.${values.rule}` : `codes.${code}`;
  const messageValues = toMessageValues({ ...values, ...(values.params as object) }, editorLanguage());
  const override = translateIfPresent(key, messageValues);
  if (override) return override;

  const { cause, fix } = formatDiagnostic(diagnostic, editorLanguage());
  return `${cause} ${fix}`;
}

/** The labels that lead to a field within its form, such as "Dishes", "Lentil soup" and "Price". */
export function fieldBreadcrumbs({ collection, path }: FormField, formValue: unknown, languages: string[]): string[] {
  const labels = path.map((segment, index) => {
    const pathSoFar = path.slice(0, index + 1);
    if (typeof segment === 'number') return getTitle(valueAt(formValue, pathSoFar), languages) ?? `${segment + 1}.`;
    // "id" is the code of Indonesian, but more often the key of an item's id.
    const isLanguage = index > 0 && index === path.length - 1 && languages.includes(segment) && segment !== 'id';
    if (isLanguage) return displayName('language', segment);
    if (collection.contentType) return fieldLabel([collection.name, ...pathSoFar]);
    return COPY_KEYS.has(segment) ? copyLabels(segment).join(' › ') : segment;
  });
  // An album and the list inside it have the same label, which is shown once.
  return labels.filter((label, index): label is string => label !== undefined && label !== labels[index - 1]);
}

/** The labels that lead to a field from the menu: its collection, its entry, and then the path within the form. */
export function fullBreadcrumbs(field: FormField, { entries, languages }: ReadContent): string[] {
  const entry = entries.find(({ contentType, id }) => contentType === field.collection.contentType && id === field.id);
  const title = getTitle(entry?.written, [editorLanguage(), ...languages]) ?? entry?.texts.get(languages[0])?.title;
  return [
    collectionLabel(field.collection.name) ?? '',
    field.id ? (title ?? field.id) : '',
    ...fieldBreadcrumbs(field, entry?.written, languages),
  ].filter(Boolean);
}
