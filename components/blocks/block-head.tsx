import type { ReactNode } from 'react';
import { SectionHead } from '@/components/ui/section';
import { Heading, Paragraphs } from '@/components/ui/text';
import { useSay } from '@/components/ui/use-words';
import type { PageBlock } from '@/lib/model/blocks';

/** A block's label, title and text, one below the other. */
export function BlockWords({ block: { label, title, text } }: { block: PageBlock }): ReactNode {
  const say = useSay();
  return (
    <>
      <Heading label={say(label)} title={say(title)} />
      <Paragraphs>{say(text)}</Paragraphs>
    </>
  );
}

/** A block's label, title and text as a header, for a block that takes the page's full width. */
export function BlockHead({ block: { label, title, text } }: { block: PageBlock }): ReactNode {
  const say = useSay();
  return <SectionHead label={say(label)} title={say(title)} text={say(text)} />;
}
