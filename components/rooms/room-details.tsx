import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { IconList, type IconLine } from '@/components/ui/icon-list';
import { Section } from '@/components/ui/section';
import type { Room } from '@/lib/model/content-types/rooms';
import { roomText } from '@/lib/rooms';
import { keepNumbersWithUnits } from '@/lib/rooms/keep-numbers-with-units';
import { FloorPlan } from './floor-plan';
import styles from './room-details.module.css';
import overview from './room-overview.module.css';

interface RoomDetailsProps {
  room: Room;
  /** Shown under the features. */
  compare: ReactNode;
  /** Ends the main column. */
  policies: ReactNode;
  /** Fills the side panel. */
  children: ReactNode;
}

export function RoomDetails({ room, compare, policies, children }: RoomDetailsProps): ReactNode {
  const locale = useLocale();
  const t = useTranslations('rooms');
  const text = roomText(locale, room);
  const comfort: IconLine[] = [
    ['bed', text.beds && keepNumbersWithUnits(text.beds)],
    ['stepFree', room.stepFree && t('stepFree')],
  ];
  return (
    <Section className={clsx(overview.columns, styles.details, room.floorPlan && styles.planned)}>
      <div className={styles.story}>
        <h2 className="label">{t('details')}</h2>
        <p className="lead">{text.summary}</p>
        <p className="copy">{text.description}</p>
        <IconList lines={comfort} className={styles.comfort} />
      </div>
      <div className={clsx('no-print', styles.panel)}>{children}</div>
      <div className={styles.features}>
        {text.amenities.length > 0 && (
          <>
            <h2 className="h3">{t('features')}</h2>
            <ul>
              {text.amenities.map((amenity) => (
                <li key={amenity}>{amenity}</li>
              ))}
            </ul>
          </>
        )}
        {compare}
        {policies}
      </div>
      {room.floorPlan && <FloorPlan entry={room.floorPlan} />}
    </Section>
  );
}
