// What surrounds every field's input: its label, its hint and its diagnostics.
import { useId, type ReactNode } from 'react';
import type { FieldPath } from '@/lib/model/diagnostics';
import type { Control } from '../forms/controls';
import { formatForStaff } from '../forms/diagnostics';
import { fieldHint, fieldLabel } from '../forms/labels';
import { t } from '../language';
import { diagnosticsWithin, pathKey, useForm, type FormDiagnostic, type FieldProps } from './form-context';

interface FieldMessagesProps {
  id?: string;
  diagnostics: FormDiagnostic[];
  /** An error from parsing the input. It is more specific than the diagnostics, and replaces them. */
  inputError?: string;
}

export function FieldMessages({ id, diagnostics, inputError }: FieldMessagesProps): ReactNode {
  // Two diagnostics may have the same message, which is shown once.
  const byMessage = new Map(diagnostics.map((item) => [formatForStaff(item.diagnostic), item]));
  const messages = [...byMessage].map(([message, item]) => (
    <p key={message} className={item.blocksSave ? 'ed-error' : 'ed-warning'}>
      {message}
    </p>
  ));
  return (
    <div id={id} aria-live="polite" className="ed-messages">
      {inputError ? <p className="ed-error">{inputError}</p> : messages}
    </div>
  );
}

/** A field's diagnostics, except those that its child fields show. */
export function useOwnDiagnostics(path: FieldPath, childKeys: FieldPath = []): FormDiagnostic[] {
  return diagnosticsWithin(useForm(), path).filter(
    (diagnostic) => !childKeys.some((key) => key === diagnostic.path[path.length]),
  );
}

type LabelProps = Pick<FieldProps, 'control' | 'label'>;

export function LabelText({ control, label }: LabelProps): ReactNode {
  return (
    <>
      {label ?? fieldLabel(control.name)}
      {control.required && !label && <small className="ed-required"> {t('field.required')}</small>}
    </>
  );
}

export function Hint({ control, label, id }: LabelProps & { id?: string }): ReactNode {
  const hint = fieldHint(control.name);
  if (label || !hint) return null;
  return (
    <p id={id} className="ed-hint">
      {hint}
    </p>
  );
}

interface FieldFrameProps extends Omit<FieldProps, 'value'> {
  inputError?: string;
  children(inputProps: { id: string; 'aria-describedby': string; 'aria-invalid': boolean }): ReactNode;
}

/** A number, a time or a date needs little room, so several of them share a row. */
function isCompact(control: Control): boolean {
  if (control.type === 'text') return !['text', 'phone'].includes(control.format);
  return (control.type === 'date' && control.name.at(-1) !== 'date') || control.type === 'price';
}

/** Wraps a single input. */
export function FieldFrame({ control, path, label, inputError, children }: FieldFrameProps): ReactNode {
  const id = useId();
  const diagnostics = useOwnDiagnostics(path);
  const isInvalid = Boolean(inputError) || diagnostics.some(({ blocksSave }) => blocksSave);
  return (
    <div className="ed-field" data-path={pathKey(path)} data-compact={isCompact(control) || undefined}>
      <label htmlFor={id}>
        <LabelText control={control} label={label} />
      </label>
      {children({ id, 'aria-describedby': `${id}-hint ${id}-messages`, 'aria-invalid': isInvalid })}
      <div>
        <FieldMessages id={`${id}-messages`} diagnostics={diagnostics} inputError={inputError} />
        <Hint control={control} label={label} id={`${id}-hint`} />
      </div>
    </div>
  );
}

interface FieldsetProps extends Omit<FieldProps, 'value'> {
  /** The keys of the child fields, which show their own diagnostics. */
  childKeys?: FieldPath;
  children: ReactNode;
}

/** Wraps several inputs that edit one value. */
export function Fieldset({ control, path, label, childKeys, children }: FieldsetProps): ReactNode {
  const diagnostics = useOwnDiagnostics(path, childKeys);
  return (
    <fieldset className="ed-field" data-path={pathKey(path)}>
      <legend>
        <LabelText control={control} label={label} />
      </legend>
      <Hint control={control} label={label} />
      {children}
      <FieldMessages diagnostics={diagnostics} />
    </fieldset>
  );
}
