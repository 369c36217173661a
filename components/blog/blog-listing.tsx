import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ClientMessages } from '@/components/ui/client-messages';
import { Section } from '@/components/ui/section';
import { postIndexHref, toPostCard } from '@/lib/blog/cards';
import { getTopics, isUpcoming } from '@/lib/blog/posts';
import { postContent } from '@/lib/model/content-types/blog';
import { POSTS_PER_PAGE } from '@/lib/model/limits';
import { paginate, type PageNumberProps } from '@/lib/routing/pagination';
import { pageHref } from '@/lib/routing/routes';
import { getHotel, list } from '@/lib/source/content';
import { PopularPosts } from './popular-posts';
import { PostBrowser } from './post-browser';

export function BlogListing({ pageNumber = 1 }: PageNumberProps): ReactNode {
  const locale = useLocale();
  const t = useTranslations('blog');
  const published = list(postContent).filter((post) => !isUpcoming(post));
  // Tomorrow's posts are extra entries on the first page, so that no post changes its page at midnight.
  const upcoming = pageNumber === 1 ? list(postContent).filter(isUpcoming) : [];
  const onThisPage = paginate(published, 'blog', pageNumber);
  const otherCounts: Record<string, number> = {};
  for (const post of published) {
    if (!onThisPage.includes(post)) otherCounts[post.category] = (otherCounts[post.category] ?? 0) + 1;
  }
  const upcomingDate = list(postContent).find(isUpcoming)?.date;

  return (
    <Section close>
      <ClientMessages namespaces={['blogBrowser']}>
        <PostBrowser
          href={pageHref(locale, 'blog')}
          postsHref={pageHref(locale, 'post')}
          cards={[...upcoming, ...onThisPage].map((post) => toPostCard(locale, post))}
          pageNumber={pageNumber}
          pageCount={Math.max(1, Math.ceil(published.length / POSTS_PER_PAGE))}
          otherCounts={otherCounts}
          indexHref={postIndexHref(locale)}
          upcoming={upcomingDate ? { from: upcomingDate, timeZone: getHotel().timeZone } : undefined}
          readMore={t('readMore')}
          categories={getTopics(locale, 'categories')}
          tags={getTopics(locale, 'tags')}
          popular={
            <div>
              <PopularPosts />
              <a href={pageHref(locale, 'latestPost')} className="link">
                {t('latest')}
              </a>
            </div>
          }
        />
      </ClientMessages>
    </Section>
  );
}
