import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { BookingLink } from '@/components/stay-search/booking-link';
import { backgroundClass } from '@/components/ui/background';
import { Picture } from '@/components/ui/picture';
import { Paragraph } from '@/components/ui/text';
import { useCopy, useLocalize } from '@/components/ui/use-localize';
import type { Summer } from '@/lib/model/content-types/summer';
import { getSite } from '@/lib/source/content';
import { getPhoto } from '@/lib/photos';
import { BySeason } from './by-season';
import styles from './closing.module.css';

export function Closing(): ReactNode {
  return <BySeason>{({ summer }) => <SeasonClosing summer={summer?.closing} />}</BySeason>;
}

function SeasonClosing({ summer }: { summer: Summer['closing'] }): ReactNode {
  const localize = useLocalize();
  const copy = useCopy();
  const t = useTranslations();
  const entry = summer?.photo ?? getSite().pictures.closing;
  const photo = entry && getPhoto(entry);
  return (
    <section className={clsx('night no-print', backgroundClass(photo), styles.closing)}>
      {photo && <Picture photo={photo} sizes="(min-width: 1100px) 100vw, 900px" />}

      <div className="scrim centred">
        <Paragraph className="label">{summer ? localize(summer.label) : copy('home.closing.label')}</Paragraph>
        <h2>
          <span>{localize(summer?.first) ?? t('home.closing.first')}</span>{' '}
          <span>{summer ? localize(summer.second) : copy('home.closing.second')}</span>
        </h2>
      </div>
      <BookingLink className="button">{t('navigation.book')}</BookingLink>
    </section>
  );
}
