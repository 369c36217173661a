import { customPage } from '../custom-page';

const { generateMetadata, generateStaticParams, Page } = customPage;

export { generateMetadata, generateStaticParams, Page as default };
