import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Fitted } from '@/components/ui/fitted';
import { showOnDays } from '@/components/ui/on-days';
import { PartLinks } from '@/components/ui/part-links';
import { Picture } from '@/components/ui/picture';
import { Section, SectionHead } from '@/components/ui/section';
import { BesidePicture } from '@/components/ui/split';
import { Paragraph } from '@/components/ui/text';
import { useCopy } from '@/components/ui/use-words';
import { shownDays } from '@/lib/hotel/offer-days';
import type { Offer } from '@/lib/model/kinds/offers';
import { getOffers, offerPhoto, offerText } from '@/lib/offers';
import { partOf, type PartProps } from '@/lib/routing/parts';
import { pageHref } from '@/lib/routing/routes';
import { OfferNotice } from './offer-notice';
import styles from './offers.module.css';

function OfferEntry({ offer }: { offer: Offer }): ReactNode {
  const t = useTranslations('offers');
  const locale = useLocale();
  const { name, summary, stay, nights, price } = offerText(locale, offer);
  const picture = <Picture photo={offerPhoto(offer)} sizes="(min-width: 992px) 52vw, 90vw" ratio={16 / 10} />;
  return (
    <li {...showOnDays([shownDays(offer)])}>
      <BesidePicture picture={picture}>
        <p className="label">{stay}</p>
        <h2>
          <Fitted>{name}</Fitted>
        </h2>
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

export function OfferList({ part }: PartProps): ReactNode {
  const t = useTranslations('offers');
  const copy = useCopy();
  const offers = getOffers();
  const periods = offers.map(shownDays);
  return (
    <>
      <div {...showOnDays(periods)}>
        <Section close>
          <SectionHead title={copy('offers.title')} text={copy('offers.text')} />
          <ul className={styles.list}>
            {partOf(offers, 'offers', part).map((offer) => (
              <OfferEntry key={offer.id} offer={offer} />
            ))}
          </ul>
          <PartLinks page="offers" part={part} />
        </Section>
      </div>
      <OfferNotice offerPeriods={periods} lead={t('none')} />
    </>
  );
}
