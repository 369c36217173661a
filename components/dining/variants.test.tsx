import { NextIntlClientProvider } from 'next-intl';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { Faq } from '@/components/pricing/faq';
import { PlanList } from '@/components/pricing/plan-list';
import { TeamList } from '@/components/team/team-list';
import { inAllLanguages, scratchSite } from '@/e2e/support/scratch-site';
import { venueFeed } from '@/lib/dining/feeds';
import { venueJsonLd } from '@/lib/dining/structured-data';
import { getVenues } from '@/lib/dining/venues';
import { faqJsonLd } from '@/lib/faq/questions';
import { loadMessages } from '@/lib/messages/catalogue';
import { failBuild } from '@/lib/messages/translator';
import { emittedFiles } from '@/lib/emitted';
import { FoodMenu } from './food-menu';
import { HouseNotes } from './house-notes';
import { RestaurantIntro } from './restaurant-intro';
import { VenueList } from './venue-list';

// Only Next's server gives this provider its language, and `html` supplies every message anyway.
jest.mock('@/components/ui/client-messages', () => ({
  ClientMessages: ({ children }: { children: ReactNode }) => children,
}));

const name = inAllLanguages('Soup');
const text = inAllLanguages('Hot.');
const photo = { src: 'intro/1.jpg' };
const HALL = {
  id: 'hall',
  name,
  type: text,
  description: text,
  subInfo: text,
  category: 'restaurant',
  album: { folder: 'intro' },
};
const DINNER = { from: '19:15', to: '21:45' };
const MENU = { dishes: [{ id: 'soup', name, description: text, category: 'lunch', photo, price: 4.5 }] };

let site: ReturnType<typeof scratchSite>;

function write(files: Record<string, unknown>) {
  for (const [file, data] of Object.entries(files)) site.write(`content/${file}.json`, JSON.stringify(data));
}

function html(node: ReactNode) {
  return renderToStaticMarkup(
    <NextIntlClientProvider locale="en" timeZone="UTC" messages={loadMessages('en')} onError={failBuild}>
      {node}
    </NextIntlClientProvider>,
  );
}

const hallThing = () => getVenues('restaurant').map((venue) => venueJsonLd('en', venue))[0];

beforeEach(() => {
  site = scratchSite();
});
afterEach(() => site.discard());

test.each([
  ['deleted', {}],
  ['switched off', { menu: { ...MENU, enabled: false } }],
])('with the menu %s, the meal times stay and nothing leads to it', (_, files) => {
  write({ venues: { venues: [{ ...HALL, meals: { dinner: DINNER } }] }, ...files });
  const page = html(<VenueList category="restaurant" />);
  expect(page).toContain('19:15–21:45');
  expect(page).not.toContain('service_details');
  expect(JSON.stringify(hallThing())).not.toContain('service_details');
  expect(venueFeed('en')[0]?.service.time).toEqual({ dinner: '19:15–21:45' });
  expect([...emittedFiles().keys()]).not.toContain('food.menu.json');
});

test('a menu of one dish, with no venues, notes or pictures, has no hours box and no filter', () => {
  write({ menu: MENU });
  expect(html(<RestaurantIntro />)).not.toMatch(/<h3|<img/);
  expect(html(<HouseNotes />)).toBe('');
  expect(html(<FoodMenu />)).toMatch(/Soup.*4\.50/);
  expect(html(<FoodMenu />)).not.toContain('<button');
  expect(venueFeed('en')).toEqual([]);
});

test('nothing is claimed of a venue without hours', () => {
  write({ venues: { venues: [HALL] } });
  expect(html(<VenueList category="restaurant" />)).not.toMatch(/<dl|data-opening/);
  expect(JSON.stringify(hallThing())).not.toContain('openingHours');
});

test('the same time twice is around the clock, for guests and for search engines', () => {
  write({ venues: { venues: [{ ...HALL, hours: { from: '06:00', to: '06:00' } }] } });
  expect(html(<VenueList category="restaurant" />)).toContain('Around the clock');
  expect(hallThing()).toMatchObject({
    openingHoursSpecification: [{ opens: '00:00:00', closes: '23:59:00' }],
  });
});

test('a venue’s own seasons replace the file’s, and search engines learn them and the hotel’s closed days', () => {
  const seasons = [
    { from: '12-01', to: '04-30' },
    { from: '06-15', to: '09-15' },
  ];
  const venues = [
    { ...HALL, hours: DINNER, seasons },
    { ...HALL, id: 'grill', hours: DINNER },
  ];
  write({ venues: { season: { from: '01-01', to: '03-31' }, venues } });
  site.set('content/booking.json', 'closed', [
    { from: '2001-03-10', to: '2001-03-20' },
    { from: '2900-03-10', to: '2900-03-20' },
  ]);
  expect(html(<VenueList category="restaurant" />)).toMatch(/1 December – 30 April.*15 June – 15 September/);

  const seasonsOf = (venue) => {
    const { openingHoursSpecification: hours } = JSON.parse(JSON.stringify(venueJsonLd('en', venue)));
    return new Set(hours.map(({ validFrom, validThrough }) => `${validFrom.slice(5)} ${validThrough.slice(5)}`));
  };
  expect(getVenues('restaurant').map(seasonsOf)).toEqual([
    new Set(['12-01 04-30', '06-15 09-15']),
    new Set(['01-01 03-31']),
  ]);
  expect(hallThing()).toMatchObject({
    specialOpeningHoursSpecification: [
      { opens: '00:00:00', closes: '00:00:00', validFrom: '2900-03-10', validThrough: '2900-03-20' },
    ],
  });
});

test.each([
  [{ venues: [{ ...HALL, seasons: [{ from: '06-31', to: '09-15' }] }] }, /seasons[^]*from[^]*MM-DD/],
  [{ venues: [{ ...HALL, hours: DINNER, meals: { dinner: DINNER } }] }, /either "hours" or "meals"/],
  [{ venues: [{ ...HALL, hours: { from: '25:00', to: '10:00' } }] }, /hours\.from[^]*HH:MM/],
  [{ venues: [{ ...HALL, meals: { brunch: DINNER } }] }, /brunch/],
  [{ venues: [], season: { from: '12-01', to: '30-04' } }, /season\.to[^]*MM-DD/],
])('wrong hours are refused with their cause (%#)', (venues, cause) => {
  write({ venues });
  expect(() => getVenues('bar')).toThrow(cause);
});

test('a sample profile leads to the notice, and goes when the notice does', () => {
  const social = { instagram: 'https://instagram.example/cook', x: 'https://x.test/cook' };
  write({ team: { members: [{ id: 'cook', name: 'A. Cook', role: name, text, photo, social }] } });
  const links = () => [...html(<TeamList />).matchAll(/href="(.*?)"/g)].map(([, href]) => href);

  site.set('content/hotel.json', 'liveCamera', 'https://live.example');
  expect(links()).toEqual(['/en/link_notice', social.x]);
  site.set('content/hotel.json', 'liveCamera', undefined);
  expect(links()).toEqual([social.x]);
});

test('a plan needs no picture or features, and the page no questions', () => {
  write({ pricing: { plans: [{ id: 'wax', name, text, price: 5, per: 'stay' }] } });
  expect(html(<PlanList />)).toContain('href="/en/contact?plan=wax#form"');
  expect(html(<PlanList />)).not.toMatch(/<img|<svg/);
  expect(html(<Faq />)).toBe('');
  expect(faqJsonLd('en', [])).toEqual([]);
});

test('an active question starts open, and an answer links only to a page that exists', () => {
  const questions = [
    { id: 'dogs', title: name, text, active: true, link: 'contact' },
    { id: 'cats', title: name, text, link: 'events' },
  ];
  write({ faq: { questions } });
  const page = html(<Faq />);
  expect(page.match(/<details.*?>/g)?.map((tag) => tag.includes(' open'))).toEqual([true, false]);
  expect(page.match(/href=".*?"/g)).toEqual(['href="/en/contact"', 'href="/en/faq"']);
});
