import { useState, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { isRecord, leavesOf, valueAt } from '@/lib/model/values';
import { titleOf } from '../entries/draft';
import { variantOf, type Control } from '../forms/controls';
import { choiceLabel, labelOf, pageLabel } from '../forms/labels';
import { editorLanguage, tell } from '../language';
import { Field } from './field';
import { useForm, type FieldProps } from './form-context';
import { Fieldset } from './frame';
import { Fold } from './group-fields';

interface ItemsProps {
  items: unknown[];
  onChange(items: unknown[]): void;
  nameOf(item: unknown, index: number): string;
  children(item: unknown, index: number): ReactNode;
}

/** A list's items, each with buttons to move and to remove it. */
export function Items({ items, onChange, nameOf, children }: ItemsProps): ReactNode {
  // An item keeps its key as it moves, and with it the focus and whether it is unfolded.
  const [order, setOrder] = useState<number[]>([]);
  const [removed, setRemoved] = useState<{ item: unknown; index: number }>();
  const keys = items.map((_, index) => order[index] ?? Math.max(-1, ...order) + 1 + index - order.length);

  function move(index: number, to: number): void {
    const swap = <T,>(list: T[]): T[] => list.toSpliced(index, 1).toSpliced(to, 0, list[index] as T);
    setOrder(swap(keys));
    onChange(swap(items));
  }
  function remove(index: number): void {
    setRemoved({ item: items[index], index });
    setOrder(keys.toSpliced(index, 1));
    onChange(items.toSpliced(index, 1));
  }
  function putBack({ item, index }: { item: unknown; index: number }): void {
    setRemoved(undefined);
    setOrder(keys.toSpliced(index, 0, Math.max(-1, ...keys) + 1));
    onChange(items.toSpliced(index, 0, item));
  }
  return (
    <>
      <ol className="ed-items">
        {items.map((item, index) => {
          const button = (name: string, sign: string, act: () => void, disabled = false): ReactNode => (
            <button
              type="button"
              aria-label={`${name}: ${nameOf(item, index)}`}
              title={name}
              aria-disabled={disabled}
              onClick={disabled ? undefined : act}
            >
              {sign}
            </button>
          );
          return (
            <li key={keys[index]}>
              {children(item, index)}
              <div className="ed-item-buttons">
                {button(tell(WORDS.up), '↑', () => move(index, index - 1), index === 0)}
                {button(tell(WORDS.down), '↓', () => move(index, index + 1), index === items.length - 1)}
                {button(tell(WORDS.remove), '×', () => remove(index))}
              </div>
            </li>
          );
        })}
      </ol>
      {removed && (
        <p className="ed-typed ed-hint" role="status">
          {tell(WORDS.removed, { title: nameOf(removed.item, removed.index) })}
          <button key={items.length} type="button" autoFocus onClick={() => putBack(removed)}>
            {tell(WORDS.undo)}
          </button>
        </p>
      )}
    </>
  );
}

const isBlank = (item: unknown): boolean => leavesOf(item).every(({ path, value }) => !value || path[0] === 'type');

export function ListField(props: FieldProps<'list'>): ReactNode {
  const { control, path } = props;
  const { set, languages } = useForm();
  const items = (props.value ?? control.fallback ?? []) as unknown[];
  const isFolded = ['group', 'variants'].includes(control.item.type);
  const keepsKey = control.required || (control.fallback as unknown[] | undefined)?.length;
  const change = (next: unknown[]): void => set(path, next.length > 0 || keepsKey ? next : undefined);
  const blank = ({ type }: Control): unknown => (['group', 'words', 'photo'].includes(type) ? {} : '');

  function nameOf(item: unknown, index: number): string {
    const type =
      control.item.type === 'variants' ? choiceLabel(control.name, String(valueAt(item, ['type']))) : undefined;
    const page = valueAt(item, ['page']) as string | undefined;
    const facts = isRecord(item)
      ? leavesOf(item)
          .slice(0, 2)
          .map(({ value }) => value)
          .join(' – ')
      : '';
    const title = titleOf(item, [editorLanguage(), ...languages]) ?? (page && (pageLabel(page) ?? page));
    return [type, title].filter(Boolean).join(': ') || facts || `${tell(WORDS.newItem)} ${index + 1}`;
  }
  return (
    <Fieldset {...props} parts={[...items.keys()]}>
      <Items items={items} onChange={change} nameOf={nameOf}>
        {(item, index) => {
          const own = { control: variantOf(control.item, item), path: [...path, index], value: item };
          return isFolded ? (
            <Fold title={nameOf(item, index)} paths={[own.path]} startsOpen={isBlank(item)}>
              <Field {...own} />
            </Fold>
          ) : (
            <div onFocus={() => props.value === undefined && change(items)}>
              <Field {...own} label={`${index + 1}.`} />
            </div>
          );
        }}
      </Items>
      {control.item.type === 'variants' ? (
        <select
          aria-label={tell(WORDS.addBlock)}
          value=""
          onChange={({ target }) => change([...items, { type: target.value }])}
        >
          <option value="">{tell(WORDS.addBlock)}</option>
          {Object.keys(control.item.variants).map((type) => (
            <option key={type} value={type}>
              {choiceLabel(control.name, type)}
            </option>
          ))}
        </select>
      ) : (
        <button
          type="button"
          aria-label={tell(WORDS.addTo, { label: labelOf(control.name) })}
          onClick={() => change([...items, blank(control.item)])}
        >
          + {tell(WORDS.add)}
        </button>
      )}
    </Fieldset>
  );
}
