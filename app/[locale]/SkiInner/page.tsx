import { definePage } from '@/components/layout/define-page';
import { LiftList } from '@/components/ski/lift-list';
import { MapSection } from '@/components/ski/map-section';
import { MountainToday } from '@/components/ski/mountain-today';
import { SkiOverview } from '@/components/ski/ski-overview';
import { SkiPass, SkiRental } from '@/components/ski/ski-services';
import { SnowPark } from '@/components/ski/snow-park';
import { skiResortJsonLd } from '@/lib/ski/structured-data';

const { generateMetadata, Page } = definePage('ski', {
  banner: 'ski',
  details: (locale) => ({ jsonLdNodes: [skiResortJsonLd(locale)] }),
  body: () => (
    <>
      <SkiOverview />
      <MountainToday section={{ id: 'today', close: true }} isOnSkiPage />
      <SkiPass />
      <LiftList />
      <SnowPark />
      <SkiRental />
      <MapSection />
    </>
  ),
});

export { generateMetadata, Page as default };
