// The values that the editor fills in, so that staff need not think of them.
import { isRecord } from '@/lib/model/values';
import type { Collection } from '../entries/collections';
import type { Site } from '../entries/site';
import { hotelToday } from '../entries/today';
import { withValue, type FormValue } from '../entries/values';
import { withoutRemovedSeasons } from '../rates/change-seasons';
import { getForm, resolveVariant, type Control } from './controls';
import { withSlugs } from './slugs';
import { withEmptyCells } from './table';
import { listMissingTranslations } from './translations';

/** What the form of a new entry starts with. */
export function getBlankValue({ name }: Collection, site: Site): FormValue {
  return name === 'post' ? { date: hotelToday(site) } : {};
}

function markItem(control: Control, item: unknown, languages: string[]): unknown {
  const canWait = control.type === 'group' && control.fields.waitsForTranslation;
  // An item that guests already see must not vanish because one of its texts was emptied.
  if (!canWait || !isRecord(item) || (item.id && !item.waitsForTranslation)) return item;
  // A photo without a description is only a warning.
  const lacksText = listMissingTranslations(control, item, languages).some((path) => !path.includes('alt'));
  return withValue(item, ['waitsForTranslation'], lacksText || undefined);
}

/** Lets each new list item that lacks a translation wait by itself, so that it does not stop the save. */
function markWaitingItems(declared: Control, value: unknown, languages: string[]): unknown {
  const control = resolveVariant(declared, value);
  if (control.type === 'list' && Array.isArray(value)) {
    return value.map((item) => markItem(control.item, markWaitingItems(control.item, item, languages), languages));
  }
  if (control.type !== 'group' || !isRecord(value)) return value;
  const fields = Object.entries(value).map(([key, child]) => {
    const field = control.fields[key];
    return [key, field ? markWaitingItems(field, child, languages) : child];
  });
  return Object.fromEntries(fields);
}

/** A form's value as it is saved. Until then the form keeps the prices of a removed season, so that Undo restores them. */
export function deriveValues(collection: Collection, value: FormValue, site: Site, saved?: FormValue): FormValue {
  if (collection.name === 'rates') return withoutRemovedSeasons(value);
  const { languages, fallsBack } = site.inspection.content;
  const marked = fallsBack ? value : (markWaitingItems(getForm(collection), value, languages) as FormValue);
  return withSlugs(collection, withEmptyCells(marked), site, saved);
}
