import { createElement, type ReactNode } from 'react';
import { BookingBar } from '@/components/booking/booking-bar';
import { StickyBookingBar } from '@/components/booking/sticky-booking-bar';
import { Welcome } from '@/components/contact/welcome';
import { Closing } from '@/components/home/closing';
import { EventsTeaser } from '@/components/home/events-teaser';
import { Experiences } from '@/components/home/experiences';
import { Facilities } from '@/components/home/facilities';
import { Hero } from '@/components/home/hero';
import { Introduction } from '@/components/home/introduction';
import { Opportunities } from '@/components/home/opportunities';
import { Services } from '@/components/home/services';
import { definePage } from '@/components/layout/define-page';
import { OfferRow } from '@/components/offers/offer-row';
import { RoomSlider } from '@/components/rooms/room-slider';
import { getTheme } from '@/lib/source/content';

const SECTIONS = {
  rooms: RoomSlider,
  about: (): ReactNode => <Introduction fallback={<Welcome />} />,
  experiences: Experiences,
  services: Services,
  offers: OfferRow,
  events: EventsTeaser,
  facilities: Facilities,
  opportunities: Opportunities,
  closing: Closing,
};

const { generateMetadata, Page } = definePage('home', {
  body: () => (
    <>
      <Hero />
      <BookingBar />
      {getTheme().homeSections.map((name) => createElement(SECTIONS[name], { key: name }))}
      <StickyBookingBar />
    </>
  ),
});

export { generateMetadata, Page as default };
