import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSay } from '@/components/ui/use-words';
import { getVenues } from '@/lib/dining/venues';
import { offerTopic, pageTopic, tableTopic } from '@/lib/email/enquiry';
import { arrivalKind } from '@/lib/model/kinds/arrival';
import { offerKind } from '@/lib/model/kinds/offers';
import { ownPageKind } from '@/lib/model/kinds/pages';
import { pricingKind } from '@/lib/model/kinds/pricing';
import { hasPage } from '@/lib/routing/routes';
import { find, list } from '@/lib/source/content';
import { PrefillWriter } from './prefill-writer';

/** The subjects that `?about=` and `?plan=` can select. Text from the URL itself never reaches the form. */
export function Prefill(): ReactNode {
  const say = useSay();
  const t = useTranslations();
  const topics = new Map<string, string>();
  if (hasPage('ski')) {
    topics.set('pass', t('enquiry.pass'));
    topics.set('rental', t('enquiry.rental'));
  }
  if (find(arrivalKind)?.transfer) topics.set('transfer', t('enquiry.transfer'));
  const restaurants = getVenues('restaurant');
  for (const { id, name } of restaurants) topics.set(tableTopic(id), t('enquiry.table', { name: say(name) }));
  for (const { id, name } of list(offerKind)) topics.set(offerTopic(id), t('enquiry.offer', { name: say(name) }));
  for (const { id, title } of list(ownPageKind)) topics.set(pageTopic(id), t('enquiry.page', { name: say(title) }));

  const plans = new Map(find(pricingKind)?.plans.map(({ id, name }) => [id, `${t('request.plan')}: ${say(name)}`]));
  return <PrefillWriter topics={[...topics]} plans={[...plans]} />;
}
