import type { Locale } from '@/i18n/locales';
import { formatHours, getVenues, getMeals } from '@/lib/dining/venues';
import { addressLines } from '@/lib/hotel/address';
import { displayUrl, FACT_SEPARATOR, formatNumber, joinFacts } from '@/lib/format';
import { getCopy, localize, getTranslator } from '@/lib/messages/translator';
import type { LocalizedText } from '@/lib/model/fields';
import { eventsContent } from '@/lib/model/content-types/events';
import { filterBlocks } from '@/lib/model/blocks';
import { homeContent } from '@/lib/model/content-types/home';
import { skiContent } from '@/lib/model/content-types/ski';
import type { Venue } from '@/lib/model/content-types/venues';
import { telHref } from '@/lib/model/phone';
import { roomText } from '@/lib/rooms';
import { pageHref } from '@/lib/routing/routes';
import { absoluteUrl } from '@/lib/seo/urls';
import { areaFigures, areaView, formatMetres, type Figure } from '@/lib/ski/area';
import { find, get, getHotel, getRooms } from '@/lib/source/content';
import { ratesSections } from './rates-sections';

export interface FactsheetSection {
  title: string;
  /** Each row is a name followed by its details. All rows have the same number of cells. */
  rows: string[][];
  /** The share of the width that each column takes. */
  columns: number[];
}

/** The factsheet's content in one language. */
export interface Factsheet {
  name: string;
  title: string;
  tagline: string;
  lead: string;
  figures: Figure[];
  sections: FactsheetSection[];
  address: string;
  links: { text: string; href: string }[];
}

const TWO_COLUMNS = [0.31, 0.69];
const THREE_COLUMNS = [0.31, 0.33, 0.36];

function joinNames(locale: Locale, items: { name: LocalizedText }[]): string {
  return items.map(({ name }) => localize(locale, name)).join(FACT_SEPARATOR);
}

function roomsSection(locale: Locale): FactsheetSection {
  const rows = getRooms()
    .map((room) => roomText(locale, room))
    .map(({ name, area, layout, capacity, view, fromPrice }) => [
      name,
      area,
      `${joinFacts(layout, view)}\n${joinFacts(capacity, fromPrice)}`,
    ]);
  return { title: getTranslator(locale)('pages.rooms'), rows, columns: [0.31, 0.14, 0.55] };
}

function venuesSection(locale: Locale, category: Venue['category']): FactsheetSection {
  const t = getTranslator(locale);
  const rows = getVenues(category).map((venue) => {
    const meals = getMeals(venue).map(
      ({ meal, hours }) => `${t(`dining.meals.${meal}`)} ${formatHours(locale, hours)}`,
    );
    return [
      localize(locale, venue.name),
      localize(locale, venue.type),
      venue.hours ? formatHours(locale, venue.hours) : meals.join('\n'),
    ];
  });
  return { title: t(category === 'bar' ? 'pages.bars' : 'pages.restaurants'), rows, columns: THREE_COLUMNS };
}

function hasOwnSkiArea(): boolean {
  const ski = find(skiContent);
  return ski !== undefined && !ski.skiArea;
}

function skiSections(locale: Locale): FactsheetSection[] {
  const ski = find(skiContent);
  if (!ski) return [];
  const t = getTranslator(locale);
  if (ski.skiArea) {
    const title = t('ski.nearbyArea', { name: localize(locale, ski.skiArea.name) });
    const website = ski.skiArea.website ? [[t('ski.areaWebsite'), displayUrl(ski.skiArea.website)]] : [];
    return [{ title, rows: [...areaFigures(locale), ...website], columns: TWO_COLUMNS }];
  }
  const { grades, lifts } = areaView(locale);
  const pistes = [
    ...grades.map(({ name, level, summary }) => [name, level, summary]),
    ...(ski.toboggan ? [[t('ski.toboggan.title'), '', t('ski.toboggan.figure', { count: ski.toboggan.runs })]] : []),
    ...(ski.halfPipe ? [[t('ski.halfPipe.title'), '', formatMetres(locale, ski.halfPipe.length)]] : []),
  ];
  const liftRows = lifts.map(({ name, kind, length }) => [name, kind, length]);
  return [
    { title: t('ski.totals.pistes'), rows: pistes, columns: THREE_COLUMNS },
    { title: t('ski.totals.lifts'), rows: liftRows, columns: THREE_COLUMNS },
  ];
}

function eventsSection(locale: Locale): FactsheetSection {
  const t = getTranslator(locale);
  const { hall, kinds = [] } = find(eventsContent) ?? {};
  const measures = (['capacity', 'area', 'height'] as const).flatMap((key) =>
    hall?.[key] ? `${t(`events.hall.${key}`)}:\u00a0${formatNumber(locale, hall[key])}` : [],
  );
  const seating = (hall?.layouts ?? []).map(
    ({ name, seats }) => `${localize(locale, name)}:\u00a0${formatNumber(locale, seats)}`,
  );
  const rows = [
    [t('factsheet.occasions'), joinNames(locale, kinds)],
    [t('events.hall.title'), measures.join('\n')],
    [t('factsheet.seating'), seating.join(FACT_SEPARATOR)],
  ];
  return { title: t('pages.events'), rows: rows.filter(([, facts]) => facts), columns: TWO_COLUMNS };
}

function servicesSection(locale: Locale): FactsheetSection {
  const t = getTranslator(locale);
  const { blocks } = get(homeContent);
  const experiences = filterBlocks(blocks, 'experiences').flatMap(({ items }) => items);
  const services = filterBlocks(blocks, 'services').flatMap(({ items }) => items);
  const facilityList = filterBlocks(blocks, 'facilities').flatMap((block) => block.facilityList);
  const { kidsClub } = getHotel();
  const rows = [
    [t('home.experiences.label'), joinNames(locale, experiences)],
    [t('home.services.label'), joinNames(locale, services)],
    [t('home.facilities.label'), joinNames(locale, facilityList)],
    [t('factsheet.kidsClub'), kidsClub ? t('factsheet.ages', { from: kidsClub.fromAge, to: kidsClub.toAge }) : ''],
  ];
  return { title: t('factsheet.house'), rows: rows.filter(([, facts]) => facts), columns: TWO_COLUMNS };
}

export function getFactsheet(locale: Locale): Factsheet {
  const t = getTranslator(locale);
  const { name, contact, roomCount, checkIn, checkOut } = getHotel();
  const website = absoluteUrl(pageHref(locale, 'home'));
  const parts = [
    roomsSection(locale),
    ...ratesSections(locale),
    servicesSection(locale),
    venuesSection(locale, 'restaurant'),
    venuesSection(locale, 'bar'),
    ...skiSections(locale),
    eventsSection(locale),
  ];
  return {
    name,
    title: t('factsheet.title'),
    tagline: getCopy(locale, 'home.hero.label') ?? '',
    lead: t('meta.default.description'),
    figures: [
      [t('factsheet.rooms', { count: roomCount ?? 0 }), roomCount && formatNumber(locale, roomCount)],
      ...(hasOwnSkiArea() ? areaFigures(locale).slice(0, 3) : []),
      [t('factsheet.checkIn'), checkIn],
      [t('factsheet.checkOut'), checkOut],
    ].filter((figure): figure is Figure => Boolean(figure[1])),
    sections: parts.filter(({ rows }) => rows.length > 0),
    address: addressLines(locale).join(', '),
    links: [
      { text: contact.phone, href: telHref(contact.phone) },
      { text: contact.email, href: `mailto:${contact.email}` },
      { text: displayUrl(new URL(website).origin), href: website },
    ],
  };
}
