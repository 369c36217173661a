'use client';

import { useRef, type ReactNode } from 'react';
import { useSuggestedSubject } from '@/components/forms/use-suggested-subject';
import { useListeners } from '@/components/ui/use-listeners';
import { updateQuery, useQuery } from '@/components/ui/use-query';

type SubjectEntry = [id: string, text: string];

/** Suggests the subject that the URL selects to the surrounding form, where the guest can change it. */
export function PrefillWriter({ topics, plans }: { topics: SubjectEntry[]; plans: SubjectEntry[] }): ReactNode {
  const marker = useRef<HTMLSpanElement>(null);
  const query = useQuery();
  const plan = new Map(plans).get(query?.get('plan') ?? '');
  const topic = new Map(topics).get(query?.get('about') ?? '');
  useSuggestedSubject(plan ? 'plan' : 'topic', plan ?? topic);

  // Once the message is sent, a reload or Back must not fill in the subject again.
  useListeners((options) => {
    const forgetTopic = (): void => updateQuery({ about: null, plan: null });
    marker.current?.closest('form')?.addEventListener('reset', forgetTopic, options);
  });

  return <span ref={marker} hidden />;
}
