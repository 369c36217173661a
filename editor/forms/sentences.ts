// A problem as staff read it: in their language, with labels in place of keys and files.
import { STAFF_PROBLEMS, STAFF_RULES } from '@/i18n/editor/problems';
import { WORDS } from '@/i18n/editor/words';
import { formatDiagnostic } from '@/lib/check/format-diagnostic';
import { COPY_KEYS } from '@/lib/model/message-keys';
import type { Problem } from '@/lib/model/problems';
import { isRecord, valueAt } from '@/lib/model/values';
import type { ReadContent } from '@/lib/parse/read-content';
import { titleOf } from '../entries/draft';
import type { Spot } from '../entries/findings';
import type { FormValue } from '../entries/values';
import { editorLanguage, nameOf, tell } from '../language';
import { copyLabels, labelOf, subjectLabel } from './labels';

export function sentenceOf(problem: Problem): string {
  const { code, arguments: given } = problem;
  const rule = code === 'wrongValue' ? STAFF_RULES[given.rule as keyof typeof STAFF_RULES] : undefined;
  const own = given.excerpt ? WORDS.sampleExcerpt : (rule ?? STAFF_PROBLEMS[code]);
  if (!own) return Object.values(formatDiagnostic(problem, editorLanguage())).join(' ');
  const languages = [given.language ?? given.languages ?? []].flat().map((tag) => nameOf('language', String(tag)));
  return tell(own, { ...given, ...(isRecord(given.params) && given.params), language: languages.join(', ') });
}

/** The way to a field within its form, such as "Dishes › Lentil soup › Price". */
export function fieldName({ subject, path }: Spot, value: FormValue | undefined, languages: string[]): string[] {
  const steps = path.map((step, index) => {
    const above = path.slice(0, index + 1);
    if (typeof step === 'number') return titleOf(valueAt(value, above), languages) ?? `${step + 1}.`;
    if (index > 0 && index === path.length - 1 && languages.includes(step) && step !== 'id')
      return nameOf('language', step);
    if (!subject.kind) return COPY_KEYS.has(step) ? copyLabels(step).join(' › ') : step;
    return labelOf([subject.name, ...above]);
  });
  // An album's list has the album's name.
  return steps.filter((step, index): step is string => step !== undefined && step !== steps[index - 1]);
}

/** The same, beginning with the form's name. */
export function spotName(spot: Spot, { entries, languages }: ReadContent): string[] {
  const { written, texts } = entries.find(({ kind, id }) => kind === spot.subject.kind && id === spot.id) ?? {};
  const title =
    spot.id && (titleOf(written, [editorLanguage(), ...languages]) ?? texts?.get(languages[0])?.title ?? spot.id);
  return [subjectLabel(spot.subject.name) ?? '', title, ...fieldName(spot, written as FormValue, languages)].filter(
    Boolean,
  );
}
