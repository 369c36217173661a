import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FramedPicture } from '@/components/ui/framed-picture';
import { Stars } from '@/components/ui/rating';
import { coversRoom, saleRefusal } from '@/lib/booking/offer';
import type { BookingPlan } from '@/lib/booking/plan';
import type { RoomCard } from '@/lib/rooms/cards';
import styles from './find-room.module.css';
import { FitVerdict } from './fit-verdict';
import { RequestLink } from './request-link';

interface FittingRoomProps {
  room: RoomCard;
  plan?: BookingPlan;
  closest: boolean;
}

export function FittingRoom({ room, plan, closest }: FittingRoomProps): ReactNode {
  const t = useTranslations();
  const hiddenName = <span className="visually-hidden">{`: ${room.name}`}</span>;
  const offer = plan?.offer && !saleRefusal(plan.offer, plan.today) ? plan.offer : undefined;
  return (
    <li className={styles.room}>
      <div className={styles.words}>
        <h3>{room.name}</h3>
        <div className={styles.facts}>
          {room.stars && <Stars count={room.stars} />}
          {room.facts.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <p className={styles.summary}>{room.summary}</p>
          {room.fromPrice && <p className={styles.price}>{room.fromPrice}</p>}
        </div>
        <FitVerdict capacity={room.capacity} party={plan?.search} withReason />
        {offer && !coversRoom(offer, room.id) && <p className="small">{t('fit.outsideOffer', { name: offer.name })}</p>}
        <p className={`no-print ${styles.actions}`}>
          <a href={room.href} className="link">
            {t('fit.details')}
            {hiddenName}
          </a>
          <RequestLink room={room.id} className="text-link">
            {t('booking.request')}
            {hiddenName}
          </RequestLink>
        </p>
      </div>
      <div className={styles.picture}>
        <a href={room.href} tabIndex={-1}>
          <FramedPicture picture={room.picture} loading="lazy" />
        </a>
        {closest && <p className="night label">{t('fit.best')}</p>}
      </div>
    </li>
  );
}
