import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { IconList } from '@/components/ui/icon-list';
import { Picture } from '@/components/ui/picture';
import { Section, SectionHead } from '@/components/ui/section';
import { useCopy, useSay } from '@/components/ui/use-words';
import { priceText } from '@/lib/hotel/prices';
import { pricingKind } from '@/lib/model/kinds/pricing';
import { pageHref } from '@/lib/routing/routes';
import { get } from '@/lib/source/content';
import styles from './plan-list.module.css';

export function PlanList(): ReactNode {
  const locale = useLocale();
  const say = useSay();
  const copy = useCopy();
  const t = useTranslations('pricing');
  return (
    <Section id="plans" close>
      <SectionHead label={t('label')} title={t('title')} text={copy('pricing.text')} />
      <ul className={styles.plans}>
        {get(pricingKind).plans.map((plan) => (
          <li key={plan.id} className={styles.plan} data-reveal="">
            <div className={styles.body}>
              <Fitted as="h3">{say(plan.name)}</Fitted>
              <p className="small">{say(plan.text)}</p>
              <p className={styles.price}>
                <span>{priceText(locale, plan.price)}</span> {t(`per.${plan.per}`)}
              </p>
              <IconList lines={plan.features.map(({ name }) => ['check', say(name)])} className={styles.features} />
              <a className="button no-print" href={`${pageHref(locale, 'contact')}?plan=${plan.id}#form`}>
                {t('purchase')}
                <span className="visually-hidden">{`: ${say(plan.name)}`}</span>
              </a>
            </div>
            {plan.photo && <Picture photo={plan.photo} sizes="(min-width: 992px) 30vw, 90vw" ratio={3 / 2} />}
          </li>
        ))}
      </ul>
    </Section>
  );
}
