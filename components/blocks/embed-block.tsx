import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { EmbedView } from '@/components/ui/embed-view';
import { Section } from '@/components/ui/section';
import { Split } from '@/components/ui/split';
import { useLocalize } from '@/components/ui/use-localize';
import { getEmbed } from '@/lib/hotel/embeds';
import { StackedBlockHeader, type BlockProps } from './block-header';

export function EmbedBlock({ block, section }: BlockProps<'embed'>): ReactNode {
  const embed = getEmbed(useLocale(), block);
  const title = useLocalize()(block.title);
  if (!embed) return null;
  const { photo, shape, otherHosts } = block;
  return (
    <Section {...section}>
      <Split head={<StackedBlockHeader block={block} />}>
        <EmbedView embed={embed} title={title} photo={photo} isTall={shape === 'tall'} otherHosts={otherHosts} />
      </Split>
    </Section>
  );
}
