import { defineVenuePage } from '../venue-page';

const { generateMetadata, Page } = defineVenuePage('bar');

export { generateMetadata, Page as default };
