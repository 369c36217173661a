import { FoodMenu } from '@/components/dining/food-menu';
import { HouseNotes } from '@/components/dining/house-notes';
import { RestaurantIntro } from '@/components/dining/restaurant-intro';
import { definePage } from '@/components/layout/define-page';
import { menuJsonLd } from '@/lib/dining/structured-data';
import { menuContent } from '@/lib/model/content-types/menu';
import { get } from '@/lib/source/content';

const { generateMetadata, Page } = definePage('menu', {
  banner: 'dining',
  details: (locale) => ({ photo: get(menuContent).photo, jsonLdNodes: [menuJsonLd(locale)] }),
  body: () => (
    <>
      <RestaurantIntro />
      <HouseNotes />
      <FoodMenu />
    </>
  ),
});

export { generateMetadata, Page as default };
