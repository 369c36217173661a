import type { ReactNode } from 'react';
import { listsEvery, skiContent } from '@/lib/model/content-types/ski';
import { hotelToday } from '../entries/today';
import { useForm, type FieldProps } from '../fields/form-context';
import { TextField } from '../fields/text-fields';
import { hasOutdatedTicks } from './snow-report';

/** The number of open lifts or pistes. It has no input while the ticks give it. */
export function OpenCountField(props: FieldProps<'text'>): ReactNode {
  const { site, draft, savedValue } = useForm();
  const list = props.path[0] === 'liftsOpen' ? 'lifts' : 'pistes';
  const ski = site.inspection.content.find(skiContent);
  const hasTicks = draft.value[list] !== undefined && !hasOutdatedTicks(draft.value, savedValue, hotelToday(site));
  const isCounted = hasTicks && ski !== undefined && listsEvery(ski, list);
  return isCounted && props.value === undefined ? null : <TextField {...props} />;
}
