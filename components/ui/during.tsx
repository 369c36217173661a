import type { ComponentProps, ReactNode } from 'react';
import { getContent, getHotel } from '@/lib/source/content';
import { ByDay } from './by-day';

/** For server components: `ByDay` by the hotel's clock. */
export function During(props: Omit<ComponentProps<typeof ByDay>, 'timeZone' | 'built'>): ReactNode {
  return <ByDay {...props} timeZone={getHotel().timeZone} built={getContent().today} />;
}
