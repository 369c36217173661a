import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card, CardList, getCardSizes } from '@/components/ui/card';
import { FitText } from '@/components/ui/fit-text';
import { showOnDays } from '@/components/ui/on-days';
import { Picture } from '@/components/ui/picture';
import { Paragraph } from '@/components/ui/text';
import { shownDays } from '@/lib/hotel/offer-days';
import type { Offer } from '@/lib/model/content-types/offers';
import { offerPhoto, offerText } from '@/lib/offers';
import { pageHref } from '@/lib/routing/routes';
import styles from './offer-card.module.css';

interface OfferCardsProps {
  offers: Offer[];
  /** For the list that a page is about. Its names are a level higher. */
  isMainList?: boolean;
}

function OfferCard({ offer, offers, isMainList }: OfferCardsProps & { offer: Offer }): ReactNode {
  const t = useTranslations('offers');
  const locale = useLocale();
  const { name, summary, stay, nights, price } = offerText(locale, offer);
  const Title = isMainList ? 'h2' : 'h3';
  const picture = (
    <Picture
      photo={offerPhoto(offer)}
      sizes={getCardSizes(offers.length)}
      ratio={4 / 3}
      priority={isMainList && offer === offers[0]}
    />
  );
  return (
    <Card picture={picture} data-no-search="" {...showOnDays([shownDays(offer)])}>
      <Title className="h3">
        <a href={pageHref(locale, 'offer', offer.id)} className="plain-link covers">
          <FitText>{name}</FitText>
        </a>
      </Title>
      <p className="label">{stay}</p>
      <p className="copy">{summary}</p>
      <Paragraph className={styles.price}>{price}</Paragraph>
      {isMainList && <Paragraph className="small">{nights}</Paragraph>}
      {/* The whole card is the link, so this only looks like one. */}
      {(isMainList || offers.length === 1) && (
        <span className={clsx('button no-print', styles.open)} aria-hidden="true">
          {t('open')}
        </span>
      )}
    </Card>
  );
}

export function OfferCards(props: OfferCardsProps): ReactNode {
  return (
    <CardList className={styles.cards}>
      {props.offers.map((offer, index) => (
        <OfferCard key={index} offer={offer} {...props} />
      ))}
    </CardList>
  );
}
