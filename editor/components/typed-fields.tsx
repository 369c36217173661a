import { useState, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import { hotelKind } from '@/lib/model/kinds/hotel';
import { isRecord, valueAt } from '@/lib/model/values';
import { readTyped, type Reading } from '../forms/typed';
import { editorLanguage, nameOf, tell } from '../language';
import { useForm, type FieldProps } from './form-context';
import { Fieldset, Frame } from './frame';

const KEYBOARDS = { integer: 'numeric', number: 'decimal', amount: 'decimal', phone: 'tel' } as const;

interface TypedInputProps extends FieldProps {
  reading: Reading;
  currency?: string;
  onChange(value: unknown): void;
}

function shown(value: unknown, reading: Reading): string {
  if (typeof value !== 'number') return String(value ?? '');
  const minimumFractionDigits = reading === 'amount' && !Number.isInteger(value) ? 2 : 0;
  return value.toLocaleString(editorLanguage(), {
    useGrouping: false,
    minimumFractionDigits,
    maximumFractionDigits: 12,
  });
}

/** Keeps what was typed, and says below it how that was understood. */
function TypedInput({ reading, currency, onChange, value, ...frame }: TypedInputProps): ReactNode {
  const { site, draft } = useForm();
  const [typed, setTyped] = useState<string>();
  const [isTyping, setTyping] = useState(false);
  const country =
    valueAt(draft.value, ['address', 'country']) ?? site.inspection.content.find(hotelKind)?.address.country;
  const around = { currency, country: country as string | undefined };
  const isOwn = typed !== undefined && readTyped(typed, reading, around).value === value;
  const text = isOwn ? typed : shown(value, reading);
  const { refusal } = typeof value === 'string' ? readTyped(text, reading, around) : {};
  const money =
    currency && typeof value === 'number' && value.toLocaleString(editorLanguage(), { style: 'currency', currency });
  const understood =
    money || (reading !== 'text' && !refusal && text.trim() !== shown(value, reading) && shown(value, reading));
  const fallback = frame.control.fallback;
  return (
    <Frame
      {...frame}
      refusal={
        refusal && (isTyping ? ' ' : tell(WORDS[refusal], { currency: currency && nameOf('currency', currency) }))
      }
    >
      {(input) => (
        <div className="ed-typed">
          <input
            {...input}
            type="text"
            className={reading === 'text' ? undefined : 'ed-short'}
            inputMode={KEYBOARDS[reading as keyof typeof KEYBOARDS]}
            autoComplete="off"
            value={text}
            placeholder={typeof fallback === 'number' ? String(fallback) : undefined}
            onBlur={() => setTyping(false)}
            onChange={({ target }) => {
              setTyped(target.value);
              setTyping(true);
              onChange(readTyped(target.value, reading, around).value);
            }}
          />
          {understood && isOwn && <span className="ed-hint">{tell(WORDS.readAs, { value: understood })}</span>}
          {currency && !(understood && isOwn) && <span className="ed-hint">{currency}</span>}
        </div>
      )}
    </Frame>
  );
}

export function TypedField(props: FieldProps<'typed'>): ReactNode {
  const { set } = useForm();
  return <TypedInput {...props} reading={props.control.reading} onChange={(value) => set(props.path, value)} />;
}

/** A box for each currency that the site shows. A price in the hotel's own alone is a plain number. */
export function PriceField(props: FieldProps<'price'>): ReactNode {
  const { site, set } = useForm();
  const { currency: main = 'EUR', currencies = {} } = site.inspection.content.find(hotelKind) ?? {};
  const amounts = isRecord(props.value) ? props.value : { [main]: props.value };
  const codes = [...new Set([main, ...Object.values(currencies), ...Object.keys(amounts)])];

  function change(code: string, amount: unknown): void {
    const given = Object.entries({ ...amounts, [code]: amount }).filter(([, own]) => own !== undefined);
    set(props.path, given.every(([own]) => own === main) ? given[0]?.[1] : Object.fromEntries(given));
  }
  const input = (code: string, own: Partial<FieldProps>): ReactNode => (
    <TypedInput
      key={code}
      {...props}
      {...own}
      value={amounts[code]}
      reading="amount"
      currency={code}
      onChange={(amount) => change(code, amount)}
    />
  );
  if (codes.length === 1) return input(main, {});
  return (
    <Fieldset {...props} parts={codes}>
      {codes.map((code) => input(code, { label: nameOf('currency', code), path: [...props.path, code] }))}
    </Fieldset>
  );
}
