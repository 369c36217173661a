import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { PartLinks } from '@/components/ui/part-links';
import { Question } from '@/components/ui/question';
import { Section } from '@/components/ui/section';
import { Split } from '@/components/ui/split';
import { UnfoldDetails } from '@/components/ui/unfold-details';
import { useSay } from '@/components/ui/use-words';
import { questionGroups, type QuestionGroup } from '@/lib/faq/questions';
import { contactHref } from '@/lib/model/addresses';
import { type PartProps } from '@/lib/routing/parts';
import styles from './question-groups.module.css';

export function QuestionGroups({ part }: PartProps): ReactNode {
  const t = useTranslations('faq');
  const locale = useLocale();
  const say = useSay();
  const groups = questionGroups(part);
  const getName = ({ name }: QuestionGroup): string => say(name) ?? t(groups.length > 1 ? 'others' : 'label');
  return (
    <>
      <Section close className={styles.groups}>
        {groups.length > 1 && (
          <nav className={clsx('no-print', styles.index)} aria-label={t('topics')}>
            {groups.map((group) => (
              <a key={group.anchor} className="chip" href={`#${group.anchor}`}>
                {getName(group)}
              </a>
            ))}
          </nav>
        )}
        {groups.map((group) => (
          <div key={group.anchor} id={group.anchor}>
            <Split head={<Fitted as="h2">{getName(group)}</Fitted>}>
              {group.questions.map((question) => (
                <Question key={question.id} question={question} permalink={t('permalink')} />
              ))}
            </Split>
          </div>
        ))}
        <PartLinks page="faq" part={part} />
        <UnfoldDetails />
      </Section>
      <Section tone="alt" className={clsx('no-print', styles.ask)}>
        <h2 className="h3">{t('unanswered')}</h2>
        <a className="button" href={`${contactHref(locale)}#form`}>
          {t('ask')}
        </a>
      </Section>
    </>
  );
}
