import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ListedPost } from '@/lib/blog/filter';
import type { Topic } from '@/lib/blog/posts';
import { FilterLink, type Browsing } from './filter-link';
import styles from './post-browser.module.css';

interface TopicListProps {
  kind: 'category' | 'tag';
  topics: Topic[];
  /** The posts that the search has found, or all. */
  posts: ListedPost[];
  browsing: Browsing;
}

/**
 * A topic replaces the one chosen before, and a search that found nothing in it, so that no press leads to an empty
 * list. A second press takes it off.
 */
export function TopicList({ kind, topics, posts, browsing }: TopicListProps): ReactNode {
  const t = useTranslations('blogBrowser');
  if (topics.length === 0) return null;
  return (
    <nav className={`js-only ${styles[kind]}`} aria-labelledby={`${kind}-list`}>
      <h2 id={`${kind}-list`} className="label">
        {t(kind)}
      </h2>
      <ul>
        {topics.map(({ id, name }) => {
          const chosen = browsing.filter[kind] === id;
          const count = posts.filter((post) => (kind === 'tag' ? post.tags.includes(id) : post.category === id)).length;
          return (
            <li key={id}>
              <FilterLink
                browsing={browsing}
                change={{
                  ...(count === 0 && !chosen && { q: '' }),
                  category: null,
                  tag: null,
                  [kind]: chosen ? null : id,
                }}
                className="chip"
                aria-current={chosen || undefined}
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
