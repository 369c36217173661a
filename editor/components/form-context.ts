import { createContext, use, useSyncExternalStore } from 'react';
import type { KeyPath } from '@/lib/model/problems';
import { startsWith } from '@/lib/model/values';
import type { Draft } from '../entries/draft';
import type { Finding } from '../entries/findings';
import type { Destination } from '../entries/uploads';
import type { FormValue } from '../entries/values';
import type { Control } from '../forms/controls';
import { getState, subscribe, type Site, type SiteState } from '../repository/site';

/** Gives a blob address, or the path of the same file if the site has it already. */
export type Upload = (destination: Destination, file: File) => Promise<string>;

/** A finding in this form. */
export type Remark = Finding & { path: KeyPath; refuses: boolean };

export interface Form {
  site: Site;
  draft: Draft;
  /** As the entry's files have it. */
  saved: FormValue;
  /** With the ids that new items will get. */
  complete: FormValue;
  /** Those that stand side by side. */
  languages: string[];
  remarks: Remark[];
  /** The field to unfold and go to. A new object each time that it is asked for. */
  sought?: { path: KeyPath };
  upload: Upload;
  /** A function gets the value as it is by then, such as after an upload. */
  set(path: KeyPath, value: unknown): void;
}

export interface FieldProps<Type extends Control['type'] = Control['type']> {
  control: Control & { type: Type };
  path: KeyPath;
  value: unknown;
  /** In place of the control's own, for an item of a list or one language. */
  label?: string;
}

export const FormContext = createContext<Form | undefined>(undefined);

export const useForm = (): Form => use(FormContext) as Form;
export const useSiteState = (): SiteState => useSyncExternalStore(subscribe, getState);

export const pathKey = (path: KeyPath): string => path.join('/');

export function remarksBelow({ remarks }: Form, path: KeyPath): Remark[] {
  return remarks.filter((remark) => startsWith(remark.path, path));
}
