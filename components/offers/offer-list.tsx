import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FitText } from '@/components/ui/fit-text';
import { showOnDays } from '@/components/ui/on-days';
import { ListPagination } from '@/components/ui/list-pagination';
import { Picture } from '@/components/ui/picture';
import { ListHeader, Section } from '@/components/ui/section';
import { BesidePicture } from '@/components/ui/split';
import { Paragraph } from '@/components/ui/text';
import { useCopy } from '@/components/ui/use-localize';
import { shownDays } from '@/lib/hotel/offer-days';
import type { Offer } from '@/lib/model/content-types/offers';
import { getOffers, offerPhoto, offerText } from '@/lib/offers';
import { paginate, type PageNumberProps } from '@/lib/routing/pagination';
import { pageHref } from '@/lib/routing/routes';
import { getDesign } from '@/lib/source/content';
import { OfferCards } from './offer-card';
import { OfferNotice } from './offer-notice';
import styles from './offers.module.css';

function OfferEntry({ offer, priority }: { offer: Offer; priority: boolean }): ReactNode {
  const t = useTranslations('offers');
  const locale = useLocale();
  const { name, summary, stay, nights, price } = offerText(locale, offer);
  const picture = (
    <Picture photo={offerPhoto(offer)} sizes="(min-width: 992px) 52vw, 90vw" ratio={16 / 10} priority={priority} />
  );
  return (
    <li data-no-search="" {...showOnDays([shownDays(offer)])}>
      <BesidePicture picture={picture}>
        <p className="label">{stay}</p>
        <FitText as="h2">{name}</FitText>
        <p className="copy">{summary}</p>
        <div className={styles.terms}>
          <Paragraph className={styles.price}>{price}</Paragraph>
          <Paragraph className="small">{nights}</Paragraph>
        </div>
        <a className="button no-print" href={pageHref(locale, 'offer', offer.id)}>
          {t('open')}
          <span className="visually-hidden">{`: ${name}`}</span>
        </a>
      </BesidePicture>
    </li>
  );
}

export function OfferList({ pageNumber }: PageNumberProps): ReactNode {
  const t = useTranslations('offers');
  const copy = useCopy();
  const offers = getOffers();
  const onPage = paginate(offers, 'offers', pageNumber);
  const periods = offers.map(shownDays);
  return (
    <>
      <div {...showOnDays(periods)}>
        <Section opensList>
          <ListHeader title={copy('offers.title')} text={copy('offers.text')} />
          {getDesign().offers === 'cards' ? (
            <OfferCards offers={onPage} isMainList />
          ) : (
            <ul className={`part-offers ${styles.list}`}>
              {onPage.map((offer, index) => (
                <OfferEntry key={offer.id} offer={offer} priority={index === 0} />
              ))}
            </ul>
          )}
          <ListPagination page="offers" pageNumber={pageNumber} />
        </Section>
      </div>
      <OfferNotice offerPeriods={periods} lead={t('none')} />
    </>
  );
}
