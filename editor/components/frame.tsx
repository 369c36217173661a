// What every field has around its control: a label, a hint, and what the checks say.
import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
import { WORDS } from '@/i18n/editor/words';
import type { KeyPath } from '@/lib/model/problems';
import { GAPS } from '../entries/findings';
import { hintOf, labelOf } from '../forms/labels';
import { sentenceOf } from '../forms/sentences';
import { tell } from '../language';
import { pathKey, remarksBelow, useForm, type FieldProps, type Remark } from './form-context';

/** What is only missing is not called a mistake until saving has been tried. */
export const isWaiting = ({ problem: { code, arguments: given } }: Remark): boolean =>
  [...GAPS, 'missingKey', 'emptyAlbum', 'noTitleFact'].includes(code) || given.rule === 'someKey' || given.value === '';

export function Remarks({ remarks, id, own }: { remarks: Remark[]; id?: string; own?: string }): ReactNode {
  const sentences = new Map(remarks.map((remark) => [sentenceOf(remark.problem), remark]));
  return (
    <div id={id} aria-live="polite" className="ed-remarks">
      {own ? (
        <p className="ed-error">{own}</p>
      ) : (
        [...sentences].map(([sentence, remark]) => (
          <p
            key={sentence}
            className={clsx(remark.refuses ? 'ed-error' : 'ed-warning', isWaiting(remark) && 'ed-waiting')}
          >
            {sentence}
          </p>
        ))
      )}
    </div>
  );
}

/** Those of a field itself, which none of its parts will show. */
export function useOwnRemarks(path: KeyPath, parts: (string | number)[]): Remark[] {
  return remarksBelow(useForm(), path).filter((remark) => !parts.includes(remark.path[path.length] ?? NaN));
}

export function Caption({ control, label }: Pick<FieldProps, 'control' | 'label'>): ReactNode {
  return (
    <>
      {label ?? labelOf(control.name)}
      {control.required && !label && <small className="ed-needed"> {tell(WORDS.needed)}</small>}
    </>
  );
}

export function Hint({ control, label, id }: Pick<FieldProps, 'control' | 'label'> & { id?: string }): ReactNode {
  const hint = !label && hintOf(control.name);
  return (
    hint && (
      <p id={id} className="ed-hint">
        {hint}
      </p>
    )
  );
}

export interface InputProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface FrameProps extends Omit<FieldProps, 'value'> {
  /** The control's own refusal, which knows more than the checks. */
  refusal?: string;
  children(input: InputProps): ReactNode;
}

/** Around one input. */
export function Frame({ control, path, label, refusal, children }: FrameProps): ReactNode {
  const [id, remarks] = [useId(), useOwnRemarks(path, [])];
  const isInvalid = Boolean(refusal) || remarks.some((remark) => remark.refuses && !isWaiting(remark));
  return (
    <div className="ed-field" data-path={pathKey(path)}>
      <label htmlFor={id}>
        <Caption control={control} label={label} />
      </label>
      <Hint control={control} label={label} id={`${id}-hint`} />
      {children({ id, 'aria-describedby': `${id}-hint ${id}-remarks`, 'aria-invalid': isInvalid })}
      <Remarks remarks={remarks} id={`${id}-remarks`} own={refusal} />
    </div>
  );
}

interface FieldsetProps extends Omit<FieldProps, 'value'> {
  /** The keys below it that have fields of their own. */
  parts?: (string | number)[];
  children: ReactNode;
}

/** Around several. */
export function Fieldset({ control, path, label, parts = [], children }: FieldsetProps): ReactNode {
  return (
    <fieldset className="ed-field" data-path={pathKey(path)}>
      <legend>
        <Caption control={control} label={label} />
      </legend>
      <Hint control={control} label={label} />
      {children}
      <Remarks remarks={useOwnRemarks(path, parts)} />
    </fieldset>
  );
}
