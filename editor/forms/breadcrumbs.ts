// Names fields and list items as staff know them.
import type { SlopeList } from '@/lib/model/content-types/ski';
import { COPY_KEYS } from '@/lib/model/message-keys';
import { isRecord, listLeaves, valueAt } from '@/lib/model/values';
import { collectionLabel } from '../app/menu';
import { getTitle } from '../entries/draft';
import type { FormField } from '../entries/field-diagnostics';
import { listEntries } from '../entries/list-entries';
import { getLanguages, type Site } from '../entries/site';
import { withoutKeys } from '../entries/values';
import { formatDay } from '../format';
import { displayName, editorLocale, t } from '../language';
import { findRateLabel } from '../rates/rate-labels';
import { getSlopeName } from '../ski/slope-names';
import { choiceLabel, copyLabels, fieldLabel } from './labels';
import { listPageOptions } from './options';
import { findUnit } from './units';

export const BREADCRUMB_SEPARATOR = ' › ';

/** Describes an item that has no title by its first two values, such as the two days of a period. */
function summarize(item: Record<string, unknown>): string {
  const leaves = listLeaves(
    withoutKeys(item, 'line', 'sign', 'type', 'id', 'src', 'price', 'supplement', 'reduction'),
  ).slice(0, 2);
  const separator = leaves[0]?.path.at(-1) === 'from' ? ' – ' : ', ';
  return leaves.map(({ path, value }) => describeValue(String(path.at(-1)), String(value))).join(separator);
}

function describeValue(key: string, value: string): string {
  if (findUnit([key]) === 'metre') {
    return Number(value).toLocaleString(editorLocale(), { style: 'unit', unit: 'meter' });
  }
  if (key === 'upTo') return t('rateForm.upTo', { age: value });
  if (findUnit([key]) === 'percent') return `${key === 'percentOff' ? '−' : ''}${value}\u00a0%`;
  return choiceLabel([key], value) ?? formatDay(value).slice(0, 40);
}

/** The name of a list's item. It is empty if there is nothing yet to name it by. */
export function getItemTitle(item: unknown, site: Site): string {
  if (!isRecord(item)) return '';
  const languages = getLanguages(site);
  const blockType = typeof item.type === 'string' && choiceLabel(['blocks'], item.type);
  const link = item.page ?? item.link;
  const page = link && (listPageOptions(site).find(({ value }) => value === link)?.label ?? String(link));
  const name = getTitle(item, languages) ?? page ?? getTitle(item.alt, languages);
  if (item.grade && item.id) return `${t('slopes.piste', { id: String(item.id) })}: ${summarize(item)}`;
  return [blockType, name].filter(Boolean).join(': ') || summarize(item);
}

/** The labels that lead to a field within its form, such as "Dishes", "Lentil soup" and "Price". */
export function fieldBreadcrumbs(
  { collection, path }: Omit<FormField, 'id'>,
  formValue: unknown,
  site: Site,
): string[] {
  const labels = path.map((segment, index) => {
    const pathSoFar = path.slice(0, index + 1);
    const isLast = index === path.length - 1;
    if (typeof segment === 'number') {
      const item = valueAt(formValue, pathSoFar);
      // A ticked box is not an item to staff.
      return isRecord(item) ? getItemTitle(item, site) || t('list.item', { number: segment + 1 }) : undefined;
    }
    if (collection.name === 'snow' && index === 1) return getSlopeName(site, path[0] as SlopeList, segment);
    // "id" is the code of Indonesian, but more often the key of an item's id.
    if (isLast && index > 0 && segment !== 'id' && getLanguages(site).includes(segment)) {
      return displayName('language', segment);
    }
    if (isLast && /^[A-Z]{3}$/.test(segment)) return segment;
    const rateLabel = collection.name === 'rates' && findRateLabel(pathSoFar, formValue, site);
    if (rateLabel) return rateLabel;
    if (collection.contentType) return fieldLabel([collection.name, ...pathSoFar]);
    return COPY_KEYS.has(segment) ? copyLabels(segment).join(BREADCRUMB_SEPARATOR) : t('interfaceTexts.title');
  });
  // An album and the list inside it have the same label, which is shown once.
  return labels.filter((label, index): label is string => label !== undefined && label !== labels[index - 1]);
}

/** The labels that lead to a field from the menu: its collection, its entry, and then the path within the form. */
export function fullBreadcrumbs(field: FormField, site: Site): string[] {
  const { collection, id } = field;
  const entry = listEntries(site, collection).find((other) => other.id === id);
  const entryTitle = collection.many ? [entry?.title ?? id] : [];
  return [collectionLabel(collection.name), ...entryTitle, ...fieldBreadcrumbs(field, entry?.value, site)];
}
