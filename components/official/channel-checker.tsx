'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import { Field } from '@/components/ui/field';
import { Icon } from '@/components/ui/icon';
import { useHydrated } from '@/components/ui/use-browser';
import { MAX_PASTE_LENGTH, type KnownChannels, type Verdict } from '@/lib/official-channels/types';
import styles from './channel-checker.module.css';

/** The checker and its libraries load on first use. */
function loadChecker(): Promise<typeof import('@/lib/official-channels/check') | undefined> {
  return import('@/lib/official-channels/check').catch(() => undefined);
}

/** The field is a textarea so that a pasted message keeps its line breaks. Enter still submits it. */
function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.querySelector('button')?.click();
}

function Verdicts({ verdicts }: { verdicts: Verdict[] }): ReactNode {
  const t = useTranslations('official');
  const certain = verdicts.filter(({ doubtful }) => !doubtful);
  const uncertain = verdicts.filter(({ doubtful }) => doubtful).map(({ text }) => text);
  return (
    <>
      {certain.length > 0 && (
        <ul className={styles.verdicts}>
          {certain.map(({ text, listed, disguised, unreadable, leadsTo, profiles }, index) => (
            <li key={index} className={listed ? undefined : styles.unlisted}>
              <p className={clsx('h3', styles.verdict)}>
                <Icon name={listed ? 'check' : 'close'} />
                {t(listed ? 'listed' : 'unlisted')}
              </p>
              <p dir="ltr" translate="no">
                {text}
              </p>
              {profiles && (
                <p dir="ltr" translate="no" className="small">
                  {profiles.join(', ')}
                </p>
              )}
              {disguised && <p className="small">{t('disguised')}</p>}
              {unreadable && <p className="small">{t('unreadable')}</p>}
              {leadsTo && <p className="small">{`${t('leadsTo')} ${leadsTo}`}</p>}
            </li>
          ))}
        </ul>
      )}
      {uncertain.length > 0 && (
        <div className={styles.uncertain}>
          <p>{t('doubtful')}</p>
          <p dir="ltr" translate="no">
            <strong>{uncertain.join(', ')}</strong>
          </p>
          <p>{t('doubtfulAdvice')}</p>
        </div>
      )}
      <p className="copy">{t(certain.every(({ listed }) => listed) ? 'listedAdvice' : 'unlistedAdvice')}</p>
    </>
  );
}

export function ChannelChecker({ known }: { known: KnownChannels }): ReactNode {
  const t = useTranslations('official');
  const hydrated = useHydrated();
  const input = useRef<HTMLTextAreaElement>(null);
  const [answer, setAnswer] = useState<Verdict[] | 'nothingFound' | 'tooLong' | 'unavailable'>();
  const result = useRef<HTMLDivElement>(null);

  // On a phone the result would otherwise appear below the viewport, or behind the keyboard.
  useEffect(() => {
    if (Array.isArray(answer)) result.current?.querySelector('li, div')?.scrollIntoView({ block: 'nearest' });
  }, [answer]);

  async function check(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const text = input.current?.value ?? '';
    if (text.length > MAX_PASTE_LENGTH) return setAnswer('tooLong');
    const checker = await loadChecker();
    if (input.current?.value !== text) return;
    if (!checker) return setAnswer('unavailable');
    const verdicts = checker.checkChannels(text, known);
    setAnswer(verdicts.length > 0 ? verdicts : 'nothingFound');
  }

  return (
    // A result applies only to the text that was checked, so any edit clears it.
    <form
      method="dialog"
      className={clsx('js-only', styles.checker)}
      onSubmit={check}
      onFocus={() => void loadChecker()}
      onInput={() => setAnswer(undefined)}
    >
      <Field label={t('field')} hint={t('hint')} error={typeof answer === 'string' ? t(answer) : undefined}>
        {(control) => (
          <textarea
            {...control}
            ref={input}
            rows={3}
            enterKeyHint="go"
            onKeyDown={submitOnEnter}
            autoComplete="off"
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
          />
        )}
      </Field>
      <button type="submit" className="button" disabled={!hydrated}>
        {t('check')}
      </button>
      <div ref={result} role="status">
        {Array.isArray(answer) && <Verdicts verdicts={answer} />}
      </div>
    </form>
  );
}
