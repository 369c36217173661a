import { BlogListing } from '@/components/blog/blog-listing';
import { definePage } from '@/components/layout/define-page';

const { generateMetadata, Page } = definePage('blog', {
  banner: 'blog',
  body: ({ route }) => <BlogListing part={route.part} />,
});

export { generateMetadata, Page as default };
