import type { ReactNode } from 'react';
import { PageLink } from '@/components/ui/page-link';
import { Picture } from '@/components/ui/picture';
import { BesidePicture } from '@/components/ui/split';
import { PictureGrid } from '@/components/viewer/picture-grid';
import type { BlockOf } from '@/lib/model/blocks';
import { BlockHeader, StackedBlockHeader } from './block-header';

/** `index` counts only the page's picture blocks. They alternate sides, and the second one has the gable crop. */
export function PictureBlock({ block, index }: { block: BlockOf<'picture'>; index: number }): ReactNode {
  const reversed = index % 2 === 1;
  const picture = (
    <Picture
      photo={block.photo}
      sizes={`(min-width: 992px) ${reversed ? 37 : 52}vw, 90vw`}
      ratio={reversed ? 1 : 3 / 2}
      className={index === 1 ? 'gable' : undefined}
    />
  );
  return (
    <BesidePicture picture={picture} reversed={reversed}>
      <StackedBlockHeader block={block} />
      <PageLink to={block.link} />
    </BesidePicture>
  );
}

export function GalleryBlock({ block }: { block: BlockOf<'gallery'> }): ReactNode {
  return (
    <>
      <BlockHeader block={block} />
      <PictureGrid photos={block.album.photos} />
    </>
  );
}
