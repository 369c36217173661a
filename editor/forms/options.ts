// The options of each drop-down and list of checkboxes.
import { getCountries } from 'libphonenumber-js';
import { LINKABLE_PAGES, PAGES } from '@/lib/model/routes';
import { listAt, valueAt } from '@/lib/model/values';
import { getTitle } from '../entries/draft';
import { getCollection } from '../entries/collections';
import type { FormValue } from '../entries/values';
import { displayName, editorLanguage } from '../language';
import type { Site } from '../entries/site';
import type { Control } from './controls';
import { choiceLabel, pageLabel } from './labels';

export interface Option {
  value: string;
  label: string;
}

interface OpenForm {
  site: Site;
  collection: string;
  /** The form's value, including the ids that its new items will get. */
  value: FormValue;
}

function sortedByName(type: Parameters<typeof displayName>[0], codes: string[]): Option[] {
  const options = codes.map((code) => ({ value: code, label: displayName(type, code) }));
  return options.sort((a, b) => a.label.localeCompare(b.label, editorLanguage()));
}

/** `Intl` cannot list its languages, so this asks it about every two-letter code. */
function allLanguages(): string[] {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return [...new Set([...Intl.DateTimeFormat.supportedLocalesOf(codes), 'pt-BR', 'zh-Hant'])];
}

/** The entries of a collection, or the items of one list in its file. */
function entryOptions(form: OpenForm, collection: string, list?: string): Option[] {
  const { content } = form.site.inspection;
  const toOption = (item: unknown, id: string): Option => ({
    value: id,
    label: getTitle(item, content.languages) ?? id,
  });
  const entries = content.entries.filter((entry) => entry.contentType === getCollection(collection).contentType);
  if (!list) return entries.map(({ id, written }) => toOption(written, id));

  // A list in the open form also offers the items that are not saved yet.
  const items = listAt(collection === form.collection ? form.value : entries[0]?.written, [list]);
  return items.map((item) => toOption(item, String(valueAt(item, ['id']) ?? ''))).filter(({ value }) => value);
}

export function getOptions(control: Control, form: OpenForm): Option[] {
  switch (control.type) {
    case 'choice':
      return control.options.map((value) => ({ value, label: choiceLabel(control.name, value) ?? value }));
    case 'reference':
      return entryOptions(form, control.kind, control.list);
    case 'page':
      return [
        ...LINKABLE_PAGES.map((page) => ({ value: page, label: pageLabel(page) ?? page })),
        ...entryOptions(form, 'page'),
        ...entryOptions(form, 'offer').map(({ value, label }) => ({
          value: PAGES.offer.path.replace('{id}', value),
          label,
        })),
      ];
    case 'country':
      return sortedByName('region', getCountries());
    case 'currency':
      return sortedByName('currency', Intl.supportedValuesOf('currency'));
    case 'language': {
      const isSiteSettings = control.name[0] === 'site';
      return sortedByName('language', isSiteSettings ? allLanguages() : form.site.inspection.content.languages);
    }
    default:
      return Intl.supportedValuesOf('timeZone').map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
  }
}
