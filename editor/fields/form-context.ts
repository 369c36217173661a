import { createContext, use } from 'react';
import type { FieldPath, Diagnostic } from '@/lib/model/diagnostics';
import { startsWith } from '@/lib/model/values';
import type { Draft } from '../entries/draft';
import type { Site } from '../entries/site';
import type { FormValue } from '../entries/values';
import type { Control } from '../forms/controls';

/** A diagnostic about a field of the open form. */
export interface FormDiagnostic {
  diagnostic: Diagnostic;
  path: FieldPath;
  blocksSave: boolean;
}

export interface Form {
  site: Site;
  draft: Draft;
  /** The value that is in the entry's files. */
  savedValue: FormValue;
  /** The draft's value, including the ids that new items will get. */
  valueWithIds: FormValue;
  /** The hotel's languages, starting with the default. */
  languages: string[];
  /** The languages that a text has inputs for: the chosen one, or all of them side by side. */
  shownLanguages: string[];
  diagnostics: FormDiagnostic[];
  /** The field to reveal and focus. Each request is a new object, so that the same field can be requested again. */
  focusRequest?: { path: FieldPath };
  /** Sets a field. As with React's state, `value` may be a function that receives the latest value. */
  set(path: FieldPath, value: unknown): void;
}

export interface FieldProps<Type extends Control['type'] = Control['type']> {
  control: Control & { type: Type };
  path: FieldPath;
  value: unknown;
  /** Replaces the control's label, for a list item or for one language. */
  label?: string;
}

export const FormContext = createContext<Form | undefined>(undefined);

export const useForm = (): Form => use(FormContext) as Form;

/** The value of a field's `data-path` attribute. */
export const pathKey = (path: FieldPath): string => path.join('/');

/** The diagnostics of a field and of all fields inside it. */
export function diagnosticsWithin({ diagnostics }: Form, path: FieldPath): FormDiagnostic[] {
  return diagnostics.filter((diagnostic) => startsWith(diagnostic.path, path));
}
