import { BookingPolicies } from '@/components/arrival/booking-policies';
import { StickyBookingBar } from '@/components/booking/sticky-booking-bar';
import { RoomBooking } from '@/components/booking/room-booking';
import { BookingLink } from '@/components/stay-search/booking-link';
import { CompareLink } from '@/components/compare/compare-link';
import { definePage } from '@/components/layout/define-page';
import { RoomDetails } from '@/components/rooms/room-details';
import { RoomOverview } from '@/components/rooms/room-overview';
import { OtherRooms } from '@/components/rooms/room-slider';
import { translatorFor } from '@/lib/messages/translator';
import { roomPhoto, roomText, roomThing } from '@/lib/rooms';
import { getRooms } from '@/lib/source/content';

const { generateMetadata, generateStaticParams, Page } = definePage('room', {
  lowBanner: 'above-picture',
  entries: getRooms,
  details: (locale, room) => {
    const { name, summary } = roomText(locale, room);
    return { name, description: summary, meta: room.meta, photo: roomPhoto(room), things: [roomThing(locale, room)] };
  },
  sells: (room) => [room.id],
  body: ({ locale }, room) => (
    <>
      <RoomOverview room={room}>
        <BookingLink room={room.id} className="button no-print">
          {translatorFor(locale)('rooms.book')}
        </BookingLink>
      </RoomOverview>
      <RoomDetails room={room} compare={<CompareLink roomId={room.id} />} policies={<BookingPolicies />}>
        <RoomBooking room={room} />
      </RoomDetails>
      <OtherRooms except={room.id} />
      <StickyBookingBar />
    </>
  ),
});

export { generateMetadata, generateStaticParams, Page as default };
