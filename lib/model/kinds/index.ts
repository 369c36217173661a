import type { Kind } from '../kind';
import { announcementKind } from './announcement';
import { arrivalKind } from './arrival';
import { blogKind, postKind } from './blog';
import { bookingKind } from './booking';
import { confirmedKind } from './confirmed';
import { cookiePolicyKind, kvkkKind, sustainabilityKind } from './documents';
import { emailKind } from './email';
import { eventsKind } from './events';
import { faqKind } from './faq';
import { galleryKind, textPhotosKind } from './gallery';
import { homeKind } from './home';
import { hotelKind } from './hotel';
import { licencesKind } from './licences';
import { measuringKind } from './measuring';
import { menuKind } from './menu';
import { navigationKind } from './navigation';
import { offerKind } from './offers';
import { ownPageKind } from './pages';
import { pricingKind } from './pricing';
import { roomFeaturesKind, roomKind } from './rooms';
import { siteKind } from './site';
import { skiKind } from './ski';
import { snowKind } from './snow';
import { summerKind } from './summer';
import { teamKind } from './team';
import { themeKind } from './theme';
import { translationsKind } from './translations';
import { venuesKind } from './venues';

const DECLARED = [
  siteKind,
  hotelKind,
  navigationKind,
  themeKind,
  homeKind,
  roomKind,
  roomFeaturesKind,
  bookingKind,
  emailKind,
  offerKind,
  ownPageKind,
  announcementKind,
  venuesKind,
  galleryKind,
  skiKind,
  snowKind,
  eventsKind,
  menuKind,
  pricingKind,
  faqKind,
  teamKind,
  blogKind,
  postKind,
  arrivalKind,
  summerKind,
  licencesKind,
  measuringKind,
  sustainabilityKind,
  cookiePolicyKind,
  kvkkKind,
  textPhotosKind,
  confirmedKind,
  translationsKind,
] as const;

/** Every content type. The footer lists their pages in this order. */
export const KINDS: readonly Kind[] = DECLARED;

type PagesOf<K> = K extends Kind<unknown, infer Id> ? Id : never;

export type PageId = PagesOf<(typeof DECLARED)[number]>;
export type CopyKey = NonNullable<(typeof DECLARED)[number]['copy']>[number];
