import clsx from 'clsx';
import type { ReactNode } from 'react';
import { FramedPicture } from '@/components/ui/framed-picture';
import { Icon } from '@/components/ui/icon';
import type { Card } from '@/lib/blog/cards';
import styles from './post-card.module.css';

export function PostCard({ card, readMore }: { card: Card; readMore: string }): ReactNode {
  return (
    <article className={card.featured ? styles.featured : styles.card} data-no-search="">
      <FramedPicture picture={card.picture} {...(card.featured ? { fetchPriority: 'high' } : { loading: 'lazy' })} />
      <div className={styles.summary}>
        <p className={clsx('label', styles.meta)}>
          <span>{card.categoryName}</span> <time dateTime={card.date}>{card.dateText}</time>
        </p>
        <h2 className={card.featured ? undefined : 'h3'} lang={card.language}>
          {card.title}
        </h2>
        <p className="copy" lang={card.language}>
          {card.summary}
        </p>
        <a className="link covers" href={card.href}>
          {readMore}
          <span className="visually-hidden">{`: ${card.title}`}</span>
          <Icon name="right" />
        </a>
      </div>
    </article>
  );
}
