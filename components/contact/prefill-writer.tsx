'use client';

import { useEffect, useRef, type ReactNode } from 'react';
import { mergePrefill } from '@/lib/email/prefill';

export type Subject = [id: string, text: string];

function writePlan(plan: string, subject: HTMLInputElement, message: HTMLTextAreaElement): void {
  const merged = mergePrefill({ subject: subject.value, message: message.value }, { subject: plan, message: plan });
  // A guest in the middle of a sentence goes on typing where they were.
  const caret = message.value ? message.selectionEnd : merged.message.length;
  subject.value = merged.subject;
  message.value = merged.message;
  if (document.activeElement === message) message.setSelectionRange(caret, caret);
}

/** Writes what the address picks into the form around it, where the guest can read and change it. */
export function PrefillWriter({ topics, plans }: { topics: Subject[]; plans?: Subject[] }): ReactNode {
  const marker = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    const plan = new Map(plans).get(query.get('plan') ?? '');
    const topic = new Map(topics).get(query.get('about') ?? '');
    const form = marker.current?.closest('form');
    const subject = form?.querySelector<HTMLInputElement>('input[name="subject"]');
    const message = form?.querySelector('textarea');
    if (!subject || !message) return;
    if (plan) writePlan(plan, subject, message);
    if (topic && !subject.value.includes(topic)) subject.value = [topic, subject.value].filter(Boolean).join(' · ');
  }, [topics, plans]);
  return <span ref={marker} hidden />;
}
