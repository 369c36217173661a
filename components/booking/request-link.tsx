import type { ComponentProps, ReactNode } from 'react';
import { useSearch, useSearchStore } from '@/components/stay-search/use-search';
import { requestDestination } from '@/lib/booking/destination';

interface RequestLinkProps extends ComponentProps<'a'> {
  room?: string;
  /** It stands beside a booking button, and is left out where that sends a request too. */
  besideBooking?: boolean;
}

export function RequestLink({ room, besideBooking, ...link }: RequestLinkProps): ReactNode {
  const { setup } = useSearchStore();
  const search = useSearch()?.search;
  if (besideBooking && setup.handoff.format === 'request') return null;
  return <a {...link} href={requestDestination(setup, search, room)} />;
}
