import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts, type Fact } from '@/components/ui/facts';
import { FitText } from '@/components/ui/fit-text';
import { NewTabLink } from '@/components/ui/new-tab-link';
import { showOnDays } from '@/components/ui/on-days';
import { Section } from '@/components/ui/section';
import { Paragraph } from '@/components/ui/text';
import { useCopy, useLocalize } from '@/components/ui/use-localize';
import { formatDate } from '@/lib/format';
import { licencesContent, type Licence } from '@/lib/model/content-types/licences';
import { get } from '@/lib/source/content';
import styles from './licence-list.module.css';

function LicenceRow({ licence: { name, issuer, number, document, expires } }: { licence: Licence }): ReactNode {
  const t = useTranslations('licences');
  const localize = useLocalize();
  const locale = useLocale();
  const facts: Fact[] = [
    [t('issuer'), localize(issuer)],
    [t('number'), number],
    [t('expires'), expires && formatDate(locale, expires)],
  ];
  return (
    <li className={styles.licence} {...showOnDays([{ until: expires }])}>
      <FitText as="h2" className="h3">
        {localize(name)}
      </FitText>
      <Facts facts={facts} variant="stacked" caps />
      <NewTabLink className="link" href={document.split('/').map(encodeURIComponent).join('/')}>
        {t('open')}
        <span className="visually-hidden">{`: ${localize(name)}`}</span>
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
        {get(licencesContent).licences.map((licence) => (
          <LicenceRow key={licence.id} licence={licence} />
        ))}
      </ul>
    </Section>
  );
}
