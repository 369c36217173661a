import { ownPage } from '../own-page';

const { generateMetadata, generateStaticParams, Page } = ownPage;

export { generateMetadata, generateStaticParams, Page as default };
