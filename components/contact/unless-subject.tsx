'use client';

import { useRef, useState, type ReactNode } from 'react';
import { useListeners } from '@/components/ui/use-listeners';

/** Removes its children from the surrounding form while this subject is selected. */
export function UnlessSubject({ subject, children }: { subject: string; children: ReactNode }): ReactNode {
  const marker = useRef<HTMLSpanElement>(null);
  const [isChosen, setIsChosen] = useState(false);

  useListeners((options) => {
    const form = marker.current?.closest('form');
    const select = form?.querySelector<HTMLSelectElement>('select[name=subject]');
    const update = (): void => setIsChosen(select?.value === subject);
    update();
    select?.addEventListener('change', update, options);
    form?.addEventListener('reset', () => setIsChosen(false), options);
  });

  return (
    <>
      <span ref={marker} hidden />
      {!isChosen && children}
    </>
  );
}
