import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Picture } from '@/components/ui/picture';
import { Section, SectionHeader } from '@/components/ui/section';
import { roomPhoto, roomText } from '@/lib/rooms';
import { comparedRooms, compareRows } from '@/lib/rooms/compare';
import { type PageNumberProps } from '@/lib/routing/pagination';
import { ComparePicker } from './compare-picker';
import styles from './compare-rooms.module.css';

/** The room types that a guest picks, side by side. */
export function CompareRooms({ pageNumber }: PageNumberProps): ReactNode {
  const t = useTranslations('compare');
  const locale = useLocale();
  const rooms = comparedRooms(pageNumber);
  if (rooms.length < 2) return null;

  return (
    <Section id="compare" tone="alt" className={styles.compare}>
      <SectionHeader label={t('label')} title={t('title')} />
      <ComparePicker
        prompt={t('pick')}
        rooms={rooms.map((room) => {
          const { href, name } = roomText(locale, room);
          const picture = <Picture photo={roomPhoto(room)} sizes="(min-width: 992px) 15vw, 30vw" ratio={3 / 2} />;
          return { id: room.id, href, name, picture };
        })}
        rows={compareRows(locale, rooms)}
        labels={{ differences: t('differences'), scroll: t('scroll'), table: t('table'), yes: t('yes'), no: t('no') }}
      />
    </Section>
  );
}
