import { EventKinds } from '@/components/events/event-kinds';
import { HallFigures } from '@/components/events/hall-figures';
import { QuoteSection } from '@/components/events/quote-section';
import { definePage } from '@/components/layout/define-page';

const { generateMetadata, Page } = definePage('events', {
  body: () => (
    <>
      <EventKinds />
      <HallFigures />
      <QuoteSection />
    </>
  ),
});

export { generateMetadata, Page as default };
