import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { Picture } from '@/components/ui/picture';
import { Section } from '@/components/ui/section';
import { Ordinal, Paragraph } from '@/components/ui/text';
import { useCopy, useSay } from '@/components/ui/use-words';
import { eventsKind } from '@/lib/model/kinds/events';
import { get } from '@/lib/source/content';
import styles from './event-kinds.module.css';

export function EventKinds(): ReactNode {
  const copy = useCopy();
  const t = useTranslations('events');
  const say = useSay();
  return (
    <Section close>
      <div className={clsx('grid', styles.intro)}>
        <Paragraph className="lead">{copy('events.intro.lead')}</Paragraph>
        <div>
          <Paragraph className="copy">{copy('events.intro.text')}</Paragraph>
          <a href="#quote" className="button">
            {t('ask')}
          </a>
        </div>
      </div>
      <ol className={styles.types}>
        {get(eventsKind).kinds.map(({ id, name, text, photo }, index) => (
          <li key={id} id={id}>
            <Picture photo={photo} sizes="(min-width: 768px) 44vw, 90vw" ratio={4 / 3} />
            <div className={styles.text}>
              <Ordinal index={index} />
              <Fitted as="h2" className="h3">
                {say(name)}
              </Fitted>
              <p className="copy">{say(text)}</p>
              <a href="#quote" className="link" data-kind={id}>
                {t('ask')}
                <span className="visually-hidden">{`: ${say(name)}`}</span>
              </a>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
