import clsx from 'clsx';
import type { ReactNode } from 'react';
import { FitText } from '@/components/ui/fit-text';
import { Picture } from '@/components/ui/picture';
import { Prose, ProseLine } from '@/components/ui/prose';
import { Section } from '@/components/ui/section';
import { Ordinal } from '@/components/ui/text';
import type { Text } from '@/lib/messages/markdown';
import { splitChapters } from '@/lib/parse/markdown-tree';
import styles from './commitments.module.css';

/** A document's introduction beside its first picture, followed by its chapters as a numbered grid. */
export function Commitments({ text }: { text: Text }): ReactNode {
  const { opening, chapters } = splitChapters(text.blocks);
  const photo = opening.find((block) => block.kind === 'photo');
  return (
    <div lang={text.language}>
      <Section close className={clsx('grid', styles.opening)}>
        <div className={styles.statement}>
          <p className="lead">
            <ProseLine inlines={text.lead} />
          </p>
          <Prose blocks={opening.filter((block) => block !== photo)} />
        </div>
        {photo && (
          <Picture
            photo={photo.photo}
            ratio={1}
            sizes="(min-width: 992px) 37vw, 90vw"
            className={clsx('gable', styles.picture)}
          />
        )}
      </Section>
      {chapters.length > 0 && (
        <Section tone="alt">
          <ol className={styles.promises}>
            {chapters.map(({ anchor, title, titleId, blocks }, index) => (
              <li key={anchor} id={anchor} data-reveal="">
                <Ordinal index={index} />
                <FitText as="h2" id={titleId} className="h3">
                  {title}
                </FitText>
                <Prose blocks={blocks} />
              </li>
            ))}
          </ol>
        </Section>
      )}
    </div>
  );
}
