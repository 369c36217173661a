import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { PartLinks } from '@/components/ui/part-links';
import { Picture } from '@/components/ui/picture';
import { Section, SectionHead } from '@/components/ui/section';
import { useCopy, useSay } from '@/components/ui/use-words';
import { teamKind } from '@/lib/model/kinds/team';
import { partOf, type PartProps } from '@/lib/routing/parts';
import { get } from '@/lib/source/content';
import { MemberLinks } from './member-links';
import styles from './team.module.css';

export function TeamList({ part }: PartProps): ReactNode {
  const say = useSay();
  const copy = useCopy();
  const t = useTranslations('team');
  return (
    <Section id="members" close>
      <SectionHead label={t('label')} title={copy('team.title')} text={copy('team.text')} />
      <ul className={styles.team}>
        {partOf(get(teamKind).members, 'team', part).map((member) => (
          <li key={member.id} className={clsx('stack', styles.member)} data-reveal="">
            <div className={styles.text}>
              <Fitted as="h3">{member.name}</Fitted>
              <p className={clsx('label', styles.role)}>{say(member.role)}</p>
              <p className="small">{say(member.text)}</p>
            </div>
            <Picture
              photo={member.photo}
              sizes="(min-width: 992px) 28vw, (min-width: 560px) 44vw, 90vw"
              ratio={4 / 5}
              className={styles.portrait}
            />
            <MemberLinks member={member} />
          </li>
        ))}
      </ul>
      <PartLinks page="team" part={part} />
    </Section>
  );
}
