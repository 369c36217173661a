'use client';

import { useEffect, useRef, type ReactNode } from 'react';
import { MailField, type MailOption } from '@/components/forms/mail-form-field';
import { useBrowserValue } from '@/components/ui/use-browser';
import { LAST_DAY } from '@/lib/format/days';
import { hotelTime } from '@/lib/format/hotel-time';

/** The kind of event, which is the mail's subject. It follows the anchor that the guest came by, or the link they press. */
export function KindField({ label, options }: { label: string; options: MailOption[] }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const select = holder.current?.querySelector('select');
    if (!select) return;
    const choose = (id: string | undefined): void => {
      const option = id && options.find((entry) => entry.id === id);
      if (!option) return;
      select.value = option.value;
      select.dispatchEvent(new Event('input', { bubbles: true }));
    };
    const follow = ({ target }: MouseEvent): void => {
      if (target instanceof Element) choose(target.closest<HTMLElement>('a[data-kind]')?.dataset.kind);
    };
    if (!select.value) choose(location.hash.slice(1));
    addEventListener('click', follow);
    return () => removeEventListener('click', follow);
  }, [options]);

  return (
    <div ref={holder}>
      <MailField name="subject" label={label} options={options} required detail />
    </div>
  );
}

export function DateField({ label, timeZone }: { label: string; timeZone: string }): ReactNode {
  const today = useBrowserValue<string | undefined>(() => hotelTime(timeZone).date, undefined);
  return <MailField name="date" label={label} type="date" min={today} max={LAST_DAY} detail />;
}
