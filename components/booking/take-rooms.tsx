import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { findBookingForm } from '@/components/stay-search/form-errors';
import { useSearchStore } from '@/components/stay-search/use-search';

/** A button that raises the search's number of rooms to what the party needs. */
export function TakeRooms({ rooms }: { rooms: number }): ReactNode {
  const t = useTranslations('fit');
  const { change } = useSearchStore();
  const take = (): void => {
    // This button is about to disappear, so the focus moves to the form's submit button.
    findBookingForm()?.querySelector<HTMLElement>('[type=submit]')?.focus();
    change({ rooms });
  };
  return (
    <button type="button" className="link" onClick={take}>
      {t('take', { rooms })}
    </button>
  );
}
