import type { ReactNode } from 'react';
import { listsEvery, skiContent } from '@/lib/model/content-types/ski';
import { useForm, type FieldProps } from '../fields/form-context';
import { TextField } from '../fields/text-fields';

/** The number of open lifts or pistes. It has no input while the ticks give it. */
export function OpenCountField(props: FieldProps<'text'>): ReactNode {
  const { site, draft } = useForm();
  const list = props.path[0] === 'liftsOpen' ? 'lifts' : 'pistes';
  const ski = site.inspection.content.find(skiContent);
  const isCounted = draft.value[list] !== undefined && ski !== undefined && listsEvery(ski, list);
  return isCounted && props.value === undefined ? null : <TextField {...props} />;
}
