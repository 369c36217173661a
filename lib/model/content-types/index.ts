import type { ContentType } from '../content-type';
import { announcementContent } from './announcement';
import { arrivalContent } from './arrival';
import { blogContent, postContent } from './blog';
import { bookingContent } from './booking';
import { confirmedContent } from './confirmed';
import { cookiePolicyContent, kvkkContent, sustainabilityContent } from './documents';
import { emailContent } from './email';
import { eventsContent } from './events';
import { faqContent } from './faq';
import { galleryContent, textPhotosContent } from './gallery';
import { homeContent } from './home';
import { hotelContent } from './hotel';
import { legalContent } from './legal';
import { licencesContent } from './licences';
import { analyticsContent } from './analytics';
import { menuContent } from './menu';
import { mountainContent } from './mountain';
import { navigationContent } from './navigation';
import { offerContent } from './offers';
import { customPageContent } from './pages';
import { pricingContent } from './pricing';
import { ratesContent } from './rates';
import { roomFeaturesContent, roomContent } from './rooms';
import { siteContent } from './site';
import { skiContent } from './ski';
import { snowContent } from './snow';
import { summerContent } from './summer';
import { synonymsContent } from './synonyms';
import { teamContent } from './team';
import { themeContent } from './theme';
import { translationsContent } from './translations';
import { venuesContent } from './venues';

const DECLARED = [
  siteContent,
  hotelContent,
  navigationContent,
  themeContent,
  homeContent,
  roomContent,
  roomFeaturesContent,
  bookingContent,
  emailContent,
  offerContent,
  customPageContent,
  announcementContent,
  venuesContent,
  galleryContent,
  skiContent,
  snowContent,
  mountainContent,
  eventsContent,
  menuContent,
  pricingContent,
  ratesContent,
  faqContent,
  teamContent,
  blogContent,
  postContent,
  arrivalContent,
  summerContent,
  licencesContent,
  analyticsContent,
  synonymsContent,
  sustainabilityContent,
  cookiePolicyContent,
  kvkkContent,
  legalContent,
  textPhotosContent,
  confirmedContent,
  translationsContent,
] as const;

/** Every content type. The footer lists their pages in this order. */
export const CONTENT_TYPES: readonly ContentType[] = DECLARED;

type PagesOf<K> = K extends ContentType<unknown, infer Id> ? Id : never;

export type PageId = PagesOf<(typeof DECLARED)[number]>;
export type CopyKey = NonNullable<(typeof DECLARED)[number]['copy']>[number];
