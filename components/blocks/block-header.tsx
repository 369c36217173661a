import type { ReactNode } from 'react';
import { SectionHeader } from '@/components/ui/section';
import { Heading, Paragraphs } from '@/components/ui/text';
import { useLocalize } from '@/components/ui/use-localize';
import type { PageBlock } from '@/lib/model/blocks';

/** A block's label, title and text, one below the other, for a block that has them in a column. */
export function StackedBlockHeader({ block: { label, title, text } }: { block: PageBlock }): ReactNode {
  const localize = useLocalize();
  return (
    <>
      <Heading label={localize(label)} title={localize(title)} />
      <Paragraphs>{localize(text)}</Paragraphs>
    </>
  );
}

/** A block's label, title and text as a header, for a block that takes the page's full width. */
export function BlockHeader({ block: { label, title, text } }: { block: PageBlock }): ReactNode {
  const localize = useLocalize();
  return <SectionHeader label={localize(label)} title={localize(title)} text={localize(text)} />;
}
