import { definePage } from '@/components/layout/define-page';
import { LiftList } from '@/components/ski/lift-list';
import { MapSection } from '@/components/ski/map-section';
import { SkiOverview } from '@/components/ski/ski-overview';
import { SkiPass, SkiRental } from '@/components/ski/ski-services';
import { SnowPark } from '@/components/ski/snow-park';
import { skiResortThing } from '@/lib/ski/area';

const { generateMetadata, Page } = definePage('ski', {
  banner: 'ski',
  details: (locale) => ({ things: [skiResortThing(locale)] }),
  body: () => (
    <>
      <SkiOverview />
      <SkiPass />
      <LiftList />
      <SnowPark />
      <SkiRental />
      <MapSection />
    </>
  ),
});

export { generateMetadata, Page as default };
