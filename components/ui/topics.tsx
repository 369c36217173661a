import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Words } from '@/lib/model/fields';
import { Fitted } from './fitted';
import { Paragraphs } from './text';
import styles from './topics.module.css';
import { useSay } from './use-words';

interface TopicsProps {
  /** The prefix of each topic's element id. */
  list: string;
  topics: { id: string; name: Words; text: Words }[];
  className?: string;
}

/** Short texts with headings, in as many columns as fit. */
export function Topics({ list, topics, className }: TopicsProps): ReactNode {
  const say = useSay();
  return (
    <ul className={clsx(styles.topics, className)}>
      {topics.map(({ id, name, text }) => (
        <li key={id} id={`${list}-${id}`}>
          <Fitted as="h3">{say(name)}</Fitted>
          <Paragraphs>{say(text)}</Paragraphs>
        </li>
      ))}
    </ul>
  );
}
