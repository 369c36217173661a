import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FitText } from '@/components/ui/fit-text';
import { Prose, ProseLine } from '@/components/ui/prose';
import { Section } from '@/components/ui/section';
import { ordinal } from '@/lib/format';
import type { Text } from '@/lib/messages/markdown';
import { splitChapters } from '@/lib/parse/markdown-tree';
import styles from './clauses.module.css';

/** Numbered clauses beside a list of contents that stays in view. */
export function Clauses({ text }: { text: Text }): ReactNode {
  const t = useTranslations('documents');
  const { opening, chapters } = splitChapters(text.blocks);
  return (
    <Section close className={clsx('grid', styles.clauses)}>
      <p className="lead" lang={text.language}>
        <ProseLine inlines={text.lead} />
      </p>
      {chapters.length > 1 && (
        <nav className={clsx('no-print', styles.contents)} aria-labelledby="contents">
          <p id="contents" className="label">
            {t('contents')}
          </p>
          <ol lang={text.language}>
            {chapters.map(({ anchor, title }, index) => (
              <li key={anchor}>
                <a href={`#${anchor}`} className="plain-link">
                  <span className="number">{ordinal(index)}</span> {title}
                </a>
              </li>
            ))}
          </ol>
        </nav>
      )}
      <div className={styles.body} lang={text.language}>
        <Prose blocks={opening} />
        {chapters.map(({ anchor, title, titleId, blocks }, index) => (
          <section key={anchor} id={anchor}>
            <p className="number">{ordinal(index)}</p>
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
