import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { PageLink } from '@/components/ui/page-link';
import { Picture } from '@/components/ui/picture';
import { ReadMore } from '@/components/ui/read-more';
import { Section, SectionHead } from '@/components/ui/section';
import { Ordinal } from '@/components/ui/text';
import { useSay } from '@/components/ui/use-words';
import { homeKind } from '@/lib/model/kinds/home';
import { get } from '@/lib/source/content';
import styles from './experiences.module.css';
import { FollowedList } from './followed-list';
import { useSectionHeader } from './use-section-header';

export function Experiences(): ReactNode {
  const say = useSay();
  const header = useSectionHeader('experiences');
  const { experiences } = get(homeKind);
  if (experiences.length === 0) return null;
  return (
    <Section id="experiences">
      <SectionHead {...header} />
      <FollowedList className={styles.list}>
        {experiences.map(({ id, name, text, photo, link }, index) => (
          <li key={id} data-current={index === 0 ? '' : undefined}>
            <div className={styles.picture}>
              <Picture photo={photo} sizes="(min-width: 992px) 80vw, (min-width: 600px) 44vw, 90vw" ratio={3 / 2} />
            </div>
            <Ordinal index={index} />
            <Fitted as="h3">{say(name)}</Fitted>
            <ReadMore subject={say(name)} className={styles.text}>
              <p className="copy">{say(text)}</p>
            </ReadMore>
            <PageLink to={link} />
          </li>
        ))}
      </FollowedList>
    </Section>
  );
}
