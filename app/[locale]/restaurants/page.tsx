import { defineVenuePage } from '../venue-page';

const { generateMetadata, Page } = defineVenuePage('restaurant');

export { generateMetadata, Page as default };
