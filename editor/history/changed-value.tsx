// Shows a field's value as staff know it: a text with its changed words marked, a photo, a date or a choice.
import { diffComm } from 'node-diff3';
import type { ReactNode } from 'react';
import { isRecord, listAt, listLeaves } from '@/lib/model/values';
import { getTitle } from '../entries/draft';
import type { FormField } from '../entries/field-diagnostics';
import { getLanguages, useSite, type Site } from '../entries/site';
import type { FormValue } from '../entries/values';
import { formatDay } from '../format';
import { getItemTitle } from '../forms/breadcrumbs';
import { findControl, getForm, type Control } from '../forms/controls';
import { choiceLabel, fieldLabel } from '../forms/labels';
import { getOptions, hasOptions } from '../forms/options';
import { toPlainText } from '../forms/plain-text';
import { editorLocale, t } from '../language';
import { Thumbnail } from '../media/thumbnail';
import { toDisplayName } from '../media/upload-names';
import { listDifferences } from './differences';
import './history.css';

/** How many unchanged words are shown on each side of a change. */
const CONTEXT_WORDS = 6;

interface ChangedValueProps {
  field: Omit<FormField, 'id'>;
  entryValue: FormValue;
  value: unknown;
  /** An earlier value. If both are texts, the words that differ are marked. */
  comparedWith?: unknown;
}

const toWords = (text: string): string[] => text.match(/\S+\s*/g) ?? [];

function shorten(words: string[]): string {
  if (words.length <= CONTEXT_WORDS * 3) return words.join('');
  return `${words.slice(0, CONTEXT_WORDS).join('')}… ${words.slice(-CONTEXT_WORDS).join('')}`;
}

function TextDifference({ before, after }: { before: string; after: string }): ReactNode {
  if (before === after) return t('history.formatting');
  return diffComm(toWords(`${before} `), toWords(`${after} `)).map(
    ({ common = [], buffer1 = [], buffer2 = [] }, index) => (
      <span key={index}>
        {shorten(common)}
        {buffer1.length > 0 && <del>{buffer1.join('')}</del>}
        {buffer2.length > 0 && <ins>{buffer2.join('')}</ins>}
      </span>
    ),
  );
}

function toText(value: unknown, control: Control | undefined, props: ChangedValueProps, site: Site): string {
  if (typeof value === 'boolean') return t(value ? 'history.yes' : 'history.no');
  if (typeof value === 'number') return value.toLocaleString(editorLocale(), { maximumFractionDigits: 12 });
  if (control?.type === 'mapLine') return t('drawing.points', { count: listAt(value, []).length });
  if (control?.type === 'slopeStatuses') return choiceLabel(['status'], String(value)) ?? String(value);
  if (Array.isArray(value)) return value.map((item) => toText(item, control, props, site)).join(', ');
  if (isRecord(value)) {
    if (control?.type !== 'price') return getTitle(value, getLanguages(site)) ?? getItemTitle(value, site);
    return listLeaves(value)
      .map((leaf) => `${leaf.value} ${leaf.path.join()}`)
      .join(', ');
  }
  const text = String(value);
  const itemControl = control?.type === 'list' ? control.item : control;
  if (itemControl && hasOptions(itemControl)) {
    const options = getOptions(itemControl, { site, collection: props.field.collection.name, value: props.entryValue });
    return options.find((option) => option.value === text)?.label ?? text;
  }
  if (control?.type === 'file') return toDisplayName(text);
  return control?.type === 'markdown' ? toPlainText(text) : formatDay(text);
}

/** Whether a change to this value is best shown word by word. */
export function isProse(value: unknown): value is string {
  return typeof value === 'string' && toWords(value).length > 3;
}

export function ChangedValue(props: ChangedValueProps): ReactNode {
  const { field, entryValue, value, comparedWith } = props;
  const site = useSite();
  const control = findControl(getForm(field.collection), entryValue, field.path);
  const format = (version: unknown): string => toText(version, control, props, site);
  if (value === undefined) {
    const { defaultValue } = control ?? {};
    return control?.type === 'switch' ? format(Boolean(defaultValue)) : <i>{t('history.nothing')}</i>;
  }
  if (isRecord(value) && typeof value.src === 'string') {
    return (
      <span className="ed-changed-photo">
        <Thumbnail src={value.src} /> {getTitle(value.alt, getLanguages(site)) ?? toDisplayName(value.src)}
      </span>
    );
  }
  if (isRecord(value) && isRecord(comparedWith) && control?.type !== 'price') {
    // Such as an item that one person has changed and the other removed.
    const changes = listDifferences(comparedWith, value).map(({ path, after }) => {
      const label = fieldLabel([field.collection.name, ...field.path, path[0] ?? '']);
      return `${label}: ${after === undefined ? t('history.nothing') : toText(after, undefined, props, site)}`;
    });
    return [format(value), ...changes].join(' · ');
  }
  if (isProse(value) && isProse(comparedWith))
    return <TextDifference before={format(comparedWith)} after={format(value)} />;
  return format(value);
}
