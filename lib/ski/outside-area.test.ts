import { inAllLanguages, scratchSite } from '@/e2e/support/scratch-site';
import { getFactsheet } from '@/lib/factsheet/factsheet';
import { snowContent } from '@/lib/model/content-types/snow';
import { get } from '@/lib/source/content';
import { areaFigures } from './area';
import { listSnowFigures } from './snow-figures';
import { skiResortJsonLd } from './structured-data';

let site: ReturnType<typeof scratchSite>;
const plain = (value: unknown) => JSON.stringify(value).replaceAll('\u00a0', ' ');

beforeEach(() => {
  site = scratchSite('resort');
  const skiArea = {
    name: inAllLanguages('Big Valley'),
    website: 'https://valley.test',
    liftCount: 34,
    pisteKilometres: 112.5,
    pisteCount: 60,
  };
  site.set('content/ski.json', 'skiArea', skiArea);
});
afterEach(() => site.discard());

test('its own totals count, and the few lifts that the hotel lists give no length', () => {
  expect(plain(areaFigures('en'))).toBe('[["Pistes","60"],["Length of pistes","112.5 km"],["Lifts","34"]]');
});

test('the structured data describe it, and nothing of the hotel', () => {
  const resort = skiResortJsonLd('en');
  expect(resort).toMatchObject({ name: 'Big Valley', url: 'https://valley.test' });
  expect(Object.keys(resort)).not.toContain('address');
  expect(Object.keys(resort)).not.toContain('description');
});

test('the factsheet has it as a neighbour, and no lifts among the hotel’s own figures', () => {
  const { figures, sections } = getFactsheet('en');
  expect(figures.map(([name]) => name)).toEqual(['Rooms', 'Check-in', 'Check-out']);
  expect(sections.find(({ title }) => title === 'Ski area nearby: Big Valley').rows).toContainEqual(['Lifts', '34']);
  expect(plain(sections)).not.toContain('M-5');
});

test('ticks for a few of its lifts give no count, and a typed number is out of its total', () => {
  const liftsOpen = () => listSnowFigures('en', get(snowContent), ['liftsOpen']);
  expect(liftsOpen()).toEqual([]);
  site.set('content/snow.json', 'liftsOpen', 30);
  expect(liftsOpen()).toEqual([['Lifts open', '30 of 34']]);
});
