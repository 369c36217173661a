import type { ReactNode } from 'react';
import type { LocalizedText } from '@/lib/model/fields';
import { Icon } from './icon';
import { PageLink } from './page-link';
import styles from './question.module.css';
import { Paragraphs } from './text';
import { useLocalize } from './use-localize';

interface QuestionProps {
  question: { id: string; title: LocalizedText; text: LocalizedText; active?: boolean; link?: string };
  /** The label of a link to this question, which a guest can share. */
  permalink?: string;
}

export function Question({ question: { id, title, text, active, link }, permalink }: QuestionProps): ReactNode {
  const localize = useLocalize();
  return (
    // The guest may have opened it before hydration.
    <details id={`question-${id}`} className={styles.question} open={active} suppressHydrationWarning>
      <summary className="plain-link">
        <span>{localize(title)}</span>
        <Icon name="plus" />
      </summary>
      <div>
        <Paragraphs>{localize(text)}</Paragraphs>
        <div className={styles.links}>
          <PageLink to={link} />
          {permalink && (
            <a className="small text-link no-print" href={`#question-${id}`}>
              {permalink}
            </a>
          )}
        </div>
      </div>
    </details>
  );
}
