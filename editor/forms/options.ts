// What can be chosen in each drop-down.
import { getCountries } from 'libphonenumber-js';
import { LINKABLE_PAGES, PAGES } from '@/lib/model/routes';
import { listAt, valueAt } from '@/lib/model/values';
import { titleOf } from '../entries/draft';
import { subjectNamed } from '../entries/subjects';
import type { FormValue } from '../entries/values';
import { editorLanguage, nameOf } from '../language';
import type { Site } from '../repository/site';
import type { Control } from './controls';
import { choiceLabel, pageLabel } from './labels';

export type Option = [value: string, label: string];

/** The form in which the choice is made. */
export interface Chooser {
  site: Site;
  subject: string;
  /** With the ids that its new items will get. */
  value: FormValue;
}

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

const named = (type: Parameters<typeof nameOf>[0], codes: string[]): Option[] =>
  codes.map((code): Option => [code, nameOf(type, code)]).sort((a, b) => a[1].localeCompare(b[1], editorLanguage()));

function allLanguages(): string[] {
  const codes = Intl.DateTimeFormat.supportedLocalesOf(LETTERS.flatMap((a) => LETTERS.map((b) => a + b)));
  return [...new Set([...codes, 'pt-BR', 'zh-Hant'])];
}

function entriesOf({ site, subject, value }: Chooser, name: string, list?: string): Option[] {
  const { content } = site.inspection;
  const title = (item: unknown, id: string): Option => [
    id,
    titleOf(item, [editorLanguage(), ...content.languages]) ?? id,
  ];
  const { kind } = subjectNamed(name);
  const entries = content.entries.filter((entry) => entry.kind === kind);
  if (!list) return entries.map(({ id, written }) => title(written, id));
  const items = listAt(name === subject ? value : entries[0]?.written, [list]);
  return items.map((item) => title(item, String(valueAt(item, ['id']) ?? ''))).filter(([id]) => id);
}

export function optionsOf(control: Control, chooser: Chooser): Option[] {
  switch (control.type) {
    case 'choice':
      return control.options.map((option) => [option, choiceLabel(control.name, option) ?? option]);
    case 'reference':
      return entriesOf(chooser, control.kind, control.list);
    case 'page':
      return [
        ...LINKABLE_PAGES.map((page): Option => [page, pageLabel(page) ?? page]),
        ...entriesOf(chooser, 'page'),
        ...entriesOf(chooser, 'offer').map(([id, label]): Option => [PAGES.offer.path.replace('{id}', id), label]),
      ];
    case 'country':
      return named('region', getCountries());
    case 'currency':
      return named('currency', Intl.supportedValuesOf('currency'));
    case 'language':
      return named('language', control.name[0] === 'site' ? allLanguages() : chooser.site.inspection.content.languages);
    default:
      return Intl.supportedValuesOf('timeZone').map((zone) => [zone, zone.replaceAll('_', ' ')]);
  }
}
