import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts, type Fact } from '@/components/ui/facts';
import { Fitted } from '@/components/ui/fitted';
import { NewTabLink } from '@/components/ui/new-tab-link';
import { showOnDays } from '@/components/ui/on-days';
import { Section } from '@/components/ui/section';
import { Paragraph } from '@/components/ui/text';
import { useCopy, useSay } from '@/components/ui/use-words';
import { formatDate } from '@/lib/format';
import { licencesKind, type Licence } from '@/lib/model/kinds/licences';
import { get } from '@/lib/source/content';
import styles from './licence-list.module.css';

function LicenceRow({ licence: { name, issuer, number, document, expires } }: { licence: Licence }): ReactNode {
  const t = useTranslations('licences');
  const say = useSay();
  const locale = useLocale();
  const facts: Fact[] = [
    [t('issuer'), say(issuer)],
    [t('number'), number],
    [t('expires'), expires && formatDate(locale, expires)],
  ];
  return (
    <li className={styles.licence} {...showOnDays([{ until: expires }])}>
      <h2 className="h3">
        <Fitted>{say(name)}</Fitted>
      </h2>
      <Facts facts={facts} look="stacked" caps />
      <NewTabLink className="link" href={document.split('/').map(encodeURIComponent).join('/')}>
        {t('open')}
        <span className="visually-hidden">{`: ${say(name)}`}</span>
      </NewTabLink>
    </li>
  );
}

export function LicenceList(): ReactNode {
  const copy = useCopy();
  return (
    <Section close>
      <Paragraph className={clsx('lead', styles.lead)}>{copy('licences.text')}</Paragraph>
      <ul>
        {get(licencesKind).licences.map((licence) => (
          <LicenceRow key={licence.id} licence={licence} />
        ))}
      </ul>
    </Section>
  );
}
