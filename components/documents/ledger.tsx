import clsx from 'clsx';
import type { ReactNode } from 'react';
import { FitText } from '@/components/ui/fit-text';
import { Prose, ProseLine } from '@/components/ui/prose';
import { Section } from '@/components/ui/section';
import type { Text } from '@/lib/messages/markdown';
import { splitChapters } from '@/lib/parse/markdown-tree';
import styles from './ledger.module.css';

/** A document with one row per chapter. The headings are in a side column, which leaves room for wide tables. */
export function Ledger({ text }: { text: Text }): ReactNode {
  const { opening, chapters } = splitChapters(text.blocks);
  return (
    <Section close>
      <div lang={text.language} className={styles.ledger}>
        <p className={clsx('lead', styles.lead)}>
          <ProseLine inlines={text.lead} />
        </p>
        <Prose blocks={opening} />
        {chapters.map(({ anchor, title, titleId, blocks }) => (
          <section key={anchor} id={anchor} className={clsx('grid', styles.row)}>
            <FitText as="h2" id={titleId} className="h3">
              {title}
            </FitText>
            <Prose blocks={blocks} />
          </section>
        ))}
      </div>
    </Section>
  );
}
