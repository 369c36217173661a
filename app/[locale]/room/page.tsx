import { StickyBookingBar } from '@/components/booking/sticky-booking-bar';
import { CompareRooms } from '@/components/compare/compare-rooms';
import { ContactSection } from '@/components/contact/contact-section';
import { definePage } from '@/components/layout/define-page';
import { RoomCarousel } from '@/components/rooms/room-slider';
import { RoomList } from '@/components/rooms/room-list';
import { roomThing } from '@/lib/rooms';
import { partOf } from '@/lib/routing/parts';
import { getRooms } from '@/lib/source/content';

const { generateMetadata, Page } = definePage('rooms', {
  banner: 'rooms',
  lowBanner: 'above-picture',
  details: (locale, _, { part }) => ({
    things: partOf(getRooms(), 'rooms', part).map((room) => roomThing(locale, room)),
  }),
  body: ({ route: { part } }) => (
    <>
      <RoomList part={part} />
      <CompareRooms part={part} />
      <RoomCarousel part={part} />
      <ContactSection />
      <StickyBookingBar />
    </>
  ),
});

export { generateMetadata, Page as default };
