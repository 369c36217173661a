import type { ReactNode } from 'react';
import { PageLink } from '@/components/ui/page-link';
import { Picture } from '@/components/ui/picture';
import { BesidePicture } from '@/components/ui/split';
import { PictureGrid } from '@/components/viewer/picture-grid';
import type { BlockOf } from '@/lib/model/blocks';
import { BlockHead, BlockWords } from './block-head';

/** `turn` counts the page's picture blocks. They change sides, and the second has the page's one featured crop. */
export function PictureBlock({ block, turn }: { block: BlockOf<'picture'>; turn: number }): ReactNode {
  const turned = turn % 2 === 1;
  const picture = (
    <Picture
      photo={block.photo}
      sizes={`(min-width: 992px) ${turned ? 37 : 52}vw, 90vw`}
      ratio={turned ? 1 : 3 / 2}
      className={turn === 1 ? 'gable' : undefined}
    />
  );
  return (
    <BesidePicture picture={picture} turned={turned}>
      <BlockWords block={block} />
      <PageLink to={block.link} />
    </BesidePicture>
  );
}

export function GalleryBlock({ block }: { block: BlockOf<'gallery'> }): ReactNode {
  return (
    <>
      <BlockHead block={block} />
      <PictureGrid photos={block.album.photos} />
    </>
  );
}
