'use client';

import { useRef, type ReactNode } from 'react';
import { MailField, type MailOption } from '@/components/forms/mail-form-field';
import { useBrowserValue } from '@/components/ui/use-browser';
import { useListeners } from '@/components/ui/use-listeners';
import { LAST_DAY } from '@/lib/format/days';
import { hotelTime } from '@/lib/format/hotel-time';

/** The event type, which becomes the email's subject. The URL's hash or a click on a `data-kind` link selects it. */
export function EventTypeField({ label, options }: { label: string; options: MailOption[] }): ReactNode {
  const wrapper = useRef<HTMLDivElement>(null);

  useListeners((listenerOptions) => {
    const select = wrapper.current?.querySelector('select');
    if (!select) return;
    const choose = (id: string | undefined): void => {
      const option = id && options.find((entry) => entry.id === id);
      if (!option) return;
      select.value = option.value;
      select.dispatchEvent(new Event('input', { bubbles: true }));
    };
    const handleClick = ({ target }: MouseEvent): void => {
      if (target instanceof Element) choose(target.closest<HTMLElement>('a[data-kind]')?.dataset.kind);
    };
    if (!select.value) choose(location.hash.slice(1));
    addEventListener('click', handleClick, listenerOptions);
  });

  return (
    <div ref={wrapper}>
      <MailField name="subject" label={label} options={options} required detail />
    </div>
  );
}

export function DateField({ label, timeZone }: { label: string; timeZone: string }): ReactNode {
  const today = useBrowserValue<string | undefined>(() => hotelTime(timeZone).date, undefined);
  return <MailField name="date" label={label} type="date" min={today} max={LAST_DAY} detail />;
}
