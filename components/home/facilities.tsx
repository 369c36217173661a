import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { Picture } from '@/components/ui/picture';
import { Section, SectionHead } from '@/components/ui/section';
import { useSay } from '@/components/ui/use-words';
import { homeKind } from '@/lib/model/kinds/home';
import { get } from '@/lib/source/content';
import styles from './facilities.module.css';
import { useSectionHeader } from './use-section-header';

export function Facilities(): ReactNode {
  const say = useSay();
  const header = useSectionHeader('facilities');
  const { facilities, facilityList } = get(homeKind);
  if (facilities.length + facilityList.length === 0) return null;
  return (
    <Section id="facilities" tone="alt">
      <SectionHead {...header} />
      <div className={styles.cards}>
        {facilities.map(({ id, name, text, photo }) => (
          <article key={id} data-reveal="">
            <Picture photo={photo} sizes="(min-width: 768px) 29vw, 90vw" ratio={3 / 2} />
            <Fitted as="h3">{say(name)}</Fitted>
            <p className="small">{say(text)}</p>
          </article>
        ))}
      </div>
      {facilityList.length > 0 && (
        <ul className={clsx('caps diamonds', styles.list)}>
          {facilityList.map(({ id, name }) => (
            <li key={id}>{say(name)}</li>
          ))}
        </ul>
      )}
    </Section>
  );
}
