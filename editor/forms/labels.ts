import { CHOICES } from '@/i18n/editor/choices';
import { HINTS } from '@/i18n/editor/hints';
import { LABELS } from '@/i18n/editor/labels';
import { SUBJECT_NAMES } from '@/i18n/editor/subjects';
import type { Pair } from '@/i18n/editor/words';
import { interfaceOf } from '@/i18n/interface';
import { ENGINES } from '@/lib/model/engines';
import type { KeyPath } from '@/lib/model/problems';
import { PAGES, PAGE_IDS, metaKeyOf } from '@/lib/model/routes';
import { valueAt } from '@/lib/model/values';
import { editorLanguage, tell } from '../language';

/** The most exact entry wins: "offer.stay.from", then "stay.from", then "from". */
export function keyIn(table: Record<string, Pair>, name: KeyPath): string | undefined {
  const keys = name.filter((key) => typeof key === 'string');
  return keys.map((_, start) => keys.slice(start).join('.')).find((key) => Object.hasOwn(table, key));
}

function lookUp(table: Record<string, Pair>, name: KeyPath): string | undefined {
  const pair = table[keyIn(table, name) ?? ''];
  return pair && tell(pair);
}

export const labelOf = (name: KeyPath): string | undefined => lookUp(LABELS, name);
export const hintOf = (name: KeyPath): string | undefined => lookUp(HINTS, name);
export const subjectLabel = (name: string): string | undefined => lookUp(SUBJECT_NAMES, [name]);

export function choiceLabel(name: KeyPath, option: string): string | undefined {
  const engine = name.at(-1) === 'engine' ? valueAt(ENGINES, [option, 'label']) : undefined;
  return (engine as string | undefined) ?? lookUp(CHOICES, [...name, option]);
}

export function pageLabel(page: string): string | undefined {
  return valueAt(interfaceOf(editorLanguage()), ['pages', page]) as string | undefined;
}

/** A key of the page copy as its steps: the page, the section and the text. */
export function copyLabels(key: string): (string | undefined)[] {
  const steps = key.split('.');
  const page = PAGE_IDS.find((id) => key.startsWith(`${metaKeyOf(PAGES[id].path)}.`));
  return steps.map((_, index) =>
    page && index === 1 ? pageLabel(page) : labelOf(['copy', ...steps.slice(0, index + 1)]),
  );
}
