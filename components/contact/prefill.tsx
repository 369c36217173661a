import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useLocalize } from '@/components/ui/use-localize';
import { getVenues } from '@/lib/dining/venues';
import { QUESTION_TOPIC, offerTopic, pageTopic, tableTopic } from '@/lib/email/enquiry';
import { arrivalContent } from '@/lib/model/content-types/arrival';
import { offerContent } from '@/lib/model/content-types/offers';
import { customPageContent } from '@/lib/model/content-types/pages';
import { pricingContent } from '@/lib/model/content-types/pricing';
import { hasPage } from '@/lib/routing/routes';
import { find, list } from '@/lib/source/content';
import { PrefillWriter } from './prefill-writer';

/** The subjects that `?about=` and `?plan=` can select. Text from the URL itself never reaches the form. */
export function Prefill(): ReactNode {
  const localize = useLocalize();
  const t = useTranslations();
  const topics = new Map([[QUESTION_TOPIC, t('enquiry.question')]]);
  if (hasPage('ski')) {
    topics.set('pass', t('enquiry.pass'));
    topics.set('rental', t('enquiry.rental'));
  }
  if (find(arrivalContent)?.transfer) topics.set('transfer', t('enquiry.transfer'));
  const restaurants = getVenues('restaurant');
  for (const { id, name } of restaurants) topics.set(tableTopic(id), t('enquiry.table', { name: localize(name) }));
  for (const { id, name } of list(offerContent))
    topics.set(offerTopic(id), t('enquiry.offer', { name: localize(name) }));
  for (const { id, title } of list(customPageContent))
    topics.set(pageTopic(id), t('enquiry.page', { name: localize(title) }));

  const plans = new Map(
    find(pricingContent)?.plans.map(({ id, name }) => [id, `${t('request.plan')}: ${localize(name)}`]),
  );
  return <PrefillWriter topics={[...topics]} plans={[...plans]} />;
}
