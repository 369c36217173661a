import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OfferRow } from '@/components/offers/offer-row';
import { RoomSection } from '@/components/rooms/room-sections';
import { MountainToday } from '@/components/ski/mountain-today';
import { SectionHeader } from '@/components/ui/section';
import { useCopy } from '@/components/ui/use-localize';
import { BlockHeader, type BlockProps } from './block-header';

export function RoomsBlock({ block, section }: BlockProps<'rooms'>): ReactNode {
  const label = useTranslations('rooms')('label');
  return <RoomSection section={section} name={label} header={<BlockHeader block={block} defaultLabel={label} />} />;
}

export function OffersBlock({ block, section }: BlockProps<'offers'>): ReactNode {
  const label = useTranslations('pages')('offers');
  const copy = useCopy();
  const header =
    (block.label ?? block.title ?? block.text) ? (
      <BlockHeader block={block} defaultLabel={label} />
    ) : (
      <SectionHeader label={label} title={copy('offers.title')} text={copy('offers.text')} />
    );
  return <OfferRow section={section} header={header} />;
}

export function MountainBlock({ block, section }: BlockProps<'mountain'>): ReactNode {
  const title = useTranslations('mountain')('title');
  return <MountainToday section={section} header={<BlockHeader block={block} defaultLabel={title} />} />;
}
