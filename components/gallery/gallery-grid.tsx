import type { ReactNode } from 'react';
import { PartLinks } from '@/components/ui/part-links';
import { Section, SectionHead } from '@/components/ui/section';
import { useCopy } from '@/components/ui/use-words';
import { PictureGrid } from '@/components/viewer/picture-grid';
import { galleryKind } from '@/lib/model/kinds/gallery';
import { partOf, startOf, type PartProps } from '@/lib/routing/parts';
import { get } from '@/lib/source/content';

export function GalleryGrid({ part }: PartProps): ReactNode {
  const copy = useCopy();
  return (
    <Section close>
      <SectionHead label={copy('gallery.label')} title={copy('gallery.title')} text={copy('gallery.text')} />
      <PictureGrid
        photos={partOf(get(galleryKind).album.photos, 'gallery', part)}
        numberFrom={startOf('gallery', part)}
      />
      <PartLinks page="gallery" part={part} />
    </Section>
  );
}
