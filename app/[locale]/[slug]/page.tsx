import { ownPage } from '../custom-page';

const { generateMetadata, generateStaticParams, Page } = ownPage;

export { generateMetadata, generateStaticParams, Page as default };
