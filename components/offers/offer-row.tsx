import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FitText } from '@/components/ui/fit-text';
import { showOnDays } from '@/components/ui/on-days';
import { Picture } from '@/components/ui/picture';
import { Section, SectionHeader } from '@/components/ui/section';
import { Paragraph } from '@/components/ui/text';
import { useCopy } from '@/components/ui/use-localize';
import { shownDays } from '@/lib/hotel/offer-days';
import type { Offer } from '@/lib/model/content-types/offers';
import { nearestOffers, offerPhoto, offerText } from '@/lib/offers';
import { pageHref } from '@/lib/routing/routes';
import styles from './offer-row.module.css';

const MAX_CARDS = 3;

function OfferCard({ offer }: { offer: Offer }): ReactNode {
  const locale = useLocale();
  const { name, summary, stay, price } = offerText(locale, offer);
  return (
    <li className={styles.card} {...showOnDays([shownDays(offer)])}>
      <h3>
        <a href={pageHref(locale, 'offer', offer.id)} className="plain-link covers">
          <FitText>{name}</FitText>
        </a>
      </h3>
      <Picture photo={offerPhoto(offer)} sizes="(min-width: 992px) 30vw, (min-width: 640px) 45vw, 90vw" ratio={4 / 3} />
      <p className="label">{stay}</p>
      <p className="copy">{summary}</p>
      <Paragraph className={styles.price}>{price}</Paragraph>
    </li>
  );
}

/** A few current offers, on the home page and below an offer. It is hidden on days that have none. */
export function OfferRow({ except }: { except?: string }): ReactNode {
  const t = useTranslations();
  const copy = useCopy();
  const locale = useLocale();
  const offers = nearestOffers(MAX_CARDS, except);
  if (offers.length === 0) return null;
  return (
    <div className="no-print" {...showOnDays(offers.map(shownDays))}>
      <Section id="offers" tone={except ? 'alt' : 'page'}>
        {except ? (
          <SectionHeader title={t('offers.others')} />
        ) : (
          <SectionHeader label={t('pages.offers')} title={copy('offers.title')} text={copy('offers.text')} />
        )}
        <ul className={styles.cards}>
          {offers.map((offer) => (
            <OfferCard key={offer.id} offer={offer} />
          ))}
        </ul>
        <a className="link" href={pageHref(locale, 'offers')}>
          {t('offers.all')}
        </a>
      </Section>
    </div>
  );
}
