// Everything that the editor's search can find: entries, the names of fields, and what is written in them.
import type { FieldPath } from '@/lib/model/diagnostics';
import { COPY_KEYS } from '@/lib/model/message-keys';
import { listLeaves, valueAt } from '@/lib/model/values';
import { collectionLabel } from '../app/menu';
import { COLLECTIONS } from '../entries/collections';
import type { FormField } from '../entries/field-diagnostics';
import { listEntries, type ListedEntry } from '../entries/list-entries';
import { getLanguages, type Site } from '../entries/site';
import { findControl, getForm, type Control } from '../forms/controls';
import { copyLabels, fieldLabel } from '../forms/labels';
import { toPlainText } from '../forms/plain-text';
import { createMatcher, fold } from './matching';

export interface SearchItem extends FormField {
  /** The folded text that a query is compared with. */
  searched: string;
  /** What the field contains. */
  text: string;
  rank: number;
}

const RANKS = { entry: 0, singleField: 1, fieldOfMany: 2, value: 3 };
const SEARCHED_CONTROLS: Control['type'][] = ['localizedText', 'markdown', 'text', 'copy', 'oneOrPerLanguage'];

function listNamedFields(control: Control, path: FieldPath): { path: FieldPath; label: string }[] {
  if (control.type === 'copy') return [...COPY_KEYS].map((key) => ({ path: [key], label: copyLabels(key).join(' ') }));
  if (control.type === 'hidden' || control.type === 'sampleMark') return [];
  const own = path.length > 0 ? [{ path, label: fieldLabel(control.name) ?? '' }] : [];
  const fields = control.type === 'group' ? Object.entries(control.fields) : [];
  return [...own, ...fields.flatMap(([key, child]) => listNamedFields(child, [...path, key]))];
}

function indexEntry({ collection, id, value, title }: ListedEntry, firstLanguage: string): SearchItem[] {
  const form = getForm(collection);
  const toItem = (path: FieldPath, searched: string, text: string, rank: number): SearchItem => {
    return { collection, id, path, searched: fold(searched), text, rank };
  };
  const fields = listNamedFields(form, []).map(({ path, label }) => {
    const shown = valueAt(value, [...path, firstLanguage]) ?? valueAt(value, path);
    const text = ['string', 'number'].includes(typeof shown) ? toPlainText(String(shown)) : '';
    return toItem(path, label, text, collection.many ? RANKS.fieldOfMany : RANKS.singleField);
  });
  const values = listLeaves(value).flatMap((leaf) => {
    const type = findControl(form, value, leaf.path)?.type;
    if (!leaf.path.includes('alt') && !SEARCHED_CONTROLS.some((searched) => searched === type)) return [];
    const text = type === 'markdown' ? toPlainText(String(leaf.value)) : String(leaf.value);
    return toItem(leaf.path, text, text, RANKS.value);
  });
  return [toItem([], `${collectionLabel(collection.name)} ${title}`, '', RANKS.entry), ...fields, ...values];
}

export function buildSearchIndex(site: Site): SearchItem[] {
  const entries = COLLECTIONS.flatMap((collection) => listEntries(site, collection));
  const items = entries.flatMap((entry) => indexEntry(entry, getLanguages(site)[0]));
  // A short name or text is more likely to be what was typed than a long one that merely contains it.
  return items.sort((a, b) => a.rank - b.rank || a.searched.length - b.searched.length);
}

/** A text that matches in several languages is listed once. */
export function search(index: SearchItem[], query: string, languages: string[]): SearchItem[] {
  const matches = createMatcher(query);
  const results = new Map<string, SearchItem>();
  for (const item of index.filter(({ searched }) => matches(searched))) {
    const key = [
      item.collection.name,
      item.id,
      ...item.path.filter((step) => !languages.includes(String(step))),
    ].join();
    if (!results.has(key)) results.set(key, item);
  }
  return [...results.values()];
}
