import type { ReactNode } from 'react';
import { Section } from '@/components/ui/section';
import { ExpandDetails } from '@/components/ui/expand-details';
import type { PageBlock } from '@/lib/model/blocks';
import type { CustomPage } from '@/lib/model/content-types/pages';
import {
  PromptBlock,
  TextBlock,
  GalleryBlock,
  PictureBlock,
  DocumentsBlock,
  FactsBlock,
  HoursBlock,
  PricesBlock,
  QuestionsBlock,
} from './block-types';

function Block({ block, page }: { block: PageBlock; page: CustomPage }): ReactNode {
  switch (block.type) {
    case 'text':
      return <TextBlock block={block} />;
    case 'picture':
      return <PictureBlock block={block} index={page.blocks.filter(({ type }) => type === 'picture').indexOf(block)} />;
    case 'gallery':
      return <GalleryBlock block={block} />;
    case 'facts':
      return <FactsBlock block={block} />;
    case 'prices':
      return <PricesBlock block={block} />;
    case 'hours':
      return <HoursBlock block={block} />;
    case 'documents':
      return <DocumentsBlock block={block} />;
    case 'questions':
      return <QuestionsBlock block={block} />;
    case 'prompt':
      return <PromptBlock block={block} pageId={page.id} />;
  }
}

/** The body of a custom page. */
export function Blocks({ page }: { page: CustomPage }): ReactNode {
  const { blocks } = page;
  return (
    <>
      {blocks.map((block, index) => (
        <Section
          key={block.id}
          id={block.id}
          tone={block.tone}
          close={block.tone === (blocks[index - 1]?.tone ?? 'page')}
        >
          <Block block={block} page={page} />
        </Section>
      ))}
      {blocks.some(({ type }) => type === 'questions') && <ExpandDetails />}
    </>
  );
}
