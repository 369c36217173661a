import { readPageParams, type PageParams } from '@/lib/seo/describe-page';

export { generateMetadata, default } from '../../page';

export const generateStaticParams = (): PageParams[] => readPageParams('blog', 'pageNumber');
