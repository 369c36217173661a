import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Topic } from '@/lib/blog/posts';
import { FilterLink, type Browsing } from './filter-link';
import styles from './post-browser.module.css';
import type { PostListing } from './use-post-listing';

interface TopicListProps {
  kind: 'category' | 'tag';
  topics: Topic[];
  countPosts: PostListing['countPosts'];
  browsing: Browsing;
}

/**
 * The category or tag filters. A click replaces the previous topic, and also clears a search that has no result in
 * the new one, so that it never leads to an empty list. A second click removes the filter.
 */
export function TopicList({ kind, topics, countPosts, browsing }: TopicListProps): ReactNode {
  const t = useTranslations('blogBrowser');
  if (topics.length === 0) return null;
  return (
    <nav className={`js-only ${styles[kind]}`} aria-labelledby={`${kind}-list`}>
      <h2 id={`${kind}-list`} className="label">
        {t(kind)}
      </h2>
      <ul>
        {topics.map(({ id, name }) => {
          const isChosen = browsing.filter[kind] === id;
          const count = countPosts(kind, id);
          return (
            <li key={id}>
              <FilterLink
                browsing={browsing}
                change={{
                  ...(count === 0 && !isChosen && { q: '' }),
                  category: null,
                  tag: null,
                  [kind]: isChosen ? null : id,
                }}
                className="chip"
                aria-current={isChosen || undefined}
              >
                {name}
                {kind === 'category' && <span>{` ${count}`}</span>}
              </FilterLink>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
