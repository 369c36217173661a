import { definePage } from '@/components/layout/define-page';
import { OfferList } from '@/components/offers/offer-list';

const { generateMetadata, Page } = definePage('offers', { body: ({ route }) => <OfferList part={route.part} /> });

export { generateMetadata, Page as default };
