// What surrounds every field's input: its label, its hint and its diagnostics.
import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
import type { FieldPath } from '@/lib/model/diagnostics';
import { MISSING_TRANSLATION_CODES } from '../entries/field-diagnostics';
import { formatForStaff } from '../forms/diagnostics';
import { fieldHint, fieldLabel } from '../forms/labels';
import { t } from '../language';
import { diagnosticsWithin, pathKey, useForm, type FormDiagnostic, type FieldProps } from './form-context';

const MISSING_VALUE_CODES = [...MISSING_TRANSLATION_CODES, 'missingKey', 'emptyAlbum', 'noFrontMatterTitle'];

/** A field that is merely empty is not shown as an error until the user has tried to save. */
function isMissingValue({ diagnostic: { code, arguments: values } }: FormDiagnostic): boolean {
  return MISSING_VALUE_CODES.includes(code) || values.rule === 'atLeastOneKey' || values.value === '';
}

export function isInvalidValue(diagnostic: FormDiagnostic): boolean {
  return diagnostic.blocksSave && !isMissingValue(diagnostic);
}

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
    <p
      key={message}
      className={clsx(item.blocksSave ? 'ed-error' : 'ed-warning', isMissingValue(item) && 'ed-waiting')}
    >
      {message}
    </p>
  ));
  return (
    <div id={id} aria-live="polite" className="ed-remarks">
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
      {control.required && !label && <small className="ed-needed"> {t('field.required')}</small>}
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

/** Wraps a single input. */
export function FieldFrame({ control, path, label, inputError, children }: FieldFrameProps): ReactNode {
  const id = useId();
  const diagnostics = useOwnDiagnostics(path);
  const isInvalid = Boolean(inputError) || diagnostics.some(isInvalidValue);
  return (
    <div className="ed-field" data-path={pathKey(path)}>
      <label htmlFor={id}>
        <LabelText control={control} label={label} />
      </label>
      <Hint control={control} label={label} id={`${id}-hint`} />
      {children({ id, 'aria-describedby': `${id}-hint ${id}-messages`, 'aria-invalid': isInvalid })}
      <FieldMessages id={`${id}-messages`} diagnostics={diagnostics} inputError={inputError} />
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
