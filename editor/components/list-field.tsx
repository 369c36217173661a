import type { ReactNode } from 'react';
import { isRecord, listLeaves, valueAt } from '@/lib/model/values';
import { getTitle } from '../entries/draft';
import { resolveVariant } from '../forms/controls';
import { choiceLabel, fieldLabel, pageLabel } from '../forms/labels';
import { t } from '../language';
import { Collapsible } from './collapsible';
import { Field } from './field';
import { Fieldset } from './field-frame';
import { useForm, type FieldProps } from './form-context';
import { Select } from './inputs';
import { SortableList } from './sortable-list';

const isBlank = (item: unknown): boolean => listLeaves(item).every(({ path, value }) => !value || path[0] === 'type');

/** Describes an item that has no title by its first two values, such as the two days of a period. */
function summarize(item: unknown): string {
  if (!isRecord(item)) return '';
  const values = listLeaves(item).map(({ value }) => value);
  return values.slice(0, 2).join(' – ');
}

export function ListField(props: FieldProps<'list'>): ReactNode {
  const { control, path } = props;
  const { set, languages, shownLanguages } = useForm();
  const defaultItems = (control.defaultValue ?? []) as unknown[];
  const items = (props.value ?? defaultItems) as unknown[];
  const blockTypes = control.item.type === 'variants' ? Object.keys(control.item.variants) : [];
  const isBlockList = blockTypes.length > 0;

  function change(next: unknown[]): void {
    // An empty list is left out of the file, unless that would bring the default items back.
    const isOmitted = next.length === 0 && !control.required && defaultItems.length === 0;
    set(path, isOmitted ? undefined : next);
  }

  function addItem(): void {
    const isObject = ['group', 'localizedText', 'photo'].includes(control.item.type);
    change([...items, isObject ? {} : '']);
  }

  function getItemTitle(item: unknown, index: number): string {
    const blockType = isBlockList && choiceLabel(control.name, String(valueAt(item, ['type'])));
    const page = valueAt(item, ['page']) as string | undefined;
    const pageName = page && (pageLabel(page) ?? page);
    const name = getTitle(item, [...shownLanguages, ...languages]) ?? pageName;
    return [blockType, name].filter(Boolean).join(': ') || summarize(item) || `${t('list.newItem')} ${index + 1}`;
  }

  function renderItem(item: unknown, index: number): ReactNode {
    const itemProps = { control: resolveVariant(control.item, item), path: [...path, index], value: item };
    if (isBlockList || control.item.type === 'group') {
      return (
        <Collapsible title={getItemTitle(item, index)} paths={[itemProps.path]} defaultOpen={isBlank(item)}>
          <Field {...itemProps} />
        </Collapsible>
      );
    }
    // The default items must be copied into the form's value before one of them can be edited.
    return (
      <div onFocus={props.value === undefined ? () => change(items) : undefined}>
        <Field {...itemProps} label={`${index + 1}.`} />
      </div>
    );
  }

  return (
    <Fieldset {...props} childKeys={[...items.keys()]}>
      <SortableList items={items} onChange={change} getTitle={getItemTitle}>
        {renderItem}
      </SortableList>
      {isBlockList ? (
        <Select
          aria-label={t('list.addBlock')}
          emptyLabel={t('list.addBlock')}
          options={blockTypes.map((type) => ({ value: type, label: choiceLabel(control.name, type) ?? type }))}
          value=""
          onChange={(type) => change([...items, { type }])}
        />
      ) : (
        <button type="button" aria-label={t('list.addTo', { label: fieldLabel(control.name) ?? '' })} onClick={addItem}>
          + {t('list.add')}
        </button>
      )}
    </Fieldset>
  );
}
