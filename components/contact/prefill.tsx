import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { getVenues } from '@/lib/dining/venues';
import { offerTopic, pageTopic, tableTopic } from '@/lib/email/enquiry';
import { say } from '@/lib/messages/translator';
import { arrivalKind } from '@/lib/model/kinds/arrival';
import { offerKind } from '@/lib/model/kinds/offers';
import { ownPageKind } from '@/lib/model/kinds/pages';
import { pricingKind } from '@/lib/model/kinds/pricing';
import { hasPage } from '@/lib/routing/routes';
import { find, list } from '@/lib/source/content';
import { PrefillWriter, type Subject } from './prefill-writer';

/** The subjects that `?about=` and `?plan=` may ask for. The address only picks one: its own text names nothing. */
export function Prefill(): ReactNode {
  const locale = useLocale();
  const t = useTranslations();
  const tables = getVenues('restaurant').map((venue): Subject => [
    tableTopic(venue.id),
    t('enquiry.table', { name: say(locale, venue.name) }),
  ]);
  const offers = list(offerKind).map(({ id, name }): Subject => [
    offerTopic(id),
    t('enquiry.offer', { name: say(locale, name) }),
  ]);
  const pages = list(ownPageKind).map(({ id, title }): Subject => [
    pageTopic(id),
    t('enquiry.page', { name: say(locale, title) }),
  ]);
  const fixed = [
    ...(hasPage('ski') ? (['pass', 'rental'] as const) : []),
    ...(find(arrivalKind)?.transfer ? (['transfer'] as const) : []),
  ].map((topic): Subject => [topic, t(`enquiry.${topic}`)]);
  const plans = find(pricingKind)?.plans.map(({ id, name }): Subject => [
    id,
    `${t('request.plan')}: ${say(locale, name)}`,
  ]);
  return <PrefillWriter topics={[...fixed, ...tables, ...offers, ...pages]} plans={plans} />;
}
