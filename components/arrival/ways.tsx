import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { Section } from '@/components/ui/section';
import { Paragraph, Paragraphs } from '@/components/ui/text';
import { useSay } from '@/components/ui/use-words';
import { formatDistance, formatDuration, joinFacts } from '@/lib/format';
import { contactHref } from '@/lib/model/addresses';
import { arrivalKind } from '@/lib/model/kinds/arrival';
import { get } from '@/lib/source/content';
import styles from './arrival.module.css';

export function Ways(): ReactNode {
  const t = useTranslations('arrival');
  const locale = useLocale();
  const say = useSay();
  const { lead, ways } = get(arrivalKind);
  if (!say(lead) && ways.length === 0) return null;
  return (
    <Section id="ways" close>
      <div className={styles.opening}>
        <Paragraph className="lead">{say(lead)}</Paragraph>
        <a className="link no-print" href={`${contactHref(locale)}#map`}>
          {t('map')}
        </a>
      </div>
      {ways.length > 0 && (
        <ul className={styles.ways}>
          {ways.map(({ id, name, text, from, kilometres, minutes }) => (
            <li key={id} className="grid">
              <Fitted as="h2" className="h3">
                {say(name)}
              </Fitted>
              <div>
                <Paragraph className={styles.figures}>
                  {joinFacts(
                    kilometres && formatDistance(locale, kilometres),
                    minutes && formatDuration(locale, minutes),
                  )}
                </Paragraph>
                <Paragraph className="small">{say(from)}</Paragraph>
              </div>
              <div>
                <Paragraphs>{say(text)}</Paragraphs>
              </div>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
