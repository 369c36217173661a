import { PostPage } from '@/components/blog/post-page';
import { definePage } from '@/components/layout/define-page';
import { articleDetails, getArticle } from '@/lib/blog/posts';
import { postKind } from '@/lib/model/kinds/blog';
import { list } from '@/lib/source/content';

const { generateMetadata, generateStaticParams, Page } = definePage('post', {
  banner: 'blog',
  entries: () => list(postKind),
  details: (locale, { id }) => articleDetails(getArticle(locale, id)),
  body: ({ locale }, { id }) => <PostPage article={getArticle(locale, id)} />,
});

export { generateMetadata, generateStaticParams, Page as default };
