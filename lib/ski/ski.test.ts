import { inAllLanguages, scratchSite } from '@/e2e/support/scratch-site';
import { checkSnapshot } from '@/lib/check';
import { getTranslator } from '@/lib/messages/translator';
import { skiContent } from '@/lib/model/content-types/ski';
import { get } from '@/lib/source/content';
import { diagnosticToString } from '@/lib/source/errors';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { areaFigures, areaView } from './area';
import { getHighlighted } from './selection';
import { cropAround, curvedPath, midpoint } from './geometry';

const ids = (parts: { id: string }[]) => parts.map(({ id }) => id);
const unit = (name: string) => (value: string) => getTranslator('en')(`ski.units.${name}`, { value });
const [m, km, speed, minutes] = ['metres', 'kilometres', 'speed', 'minutes'].map(unit);

describe('the resort’s ski area', () => {
  test('has nine pistes of 25 km and five lifts of 7,492 m', () => {
    expect(areaFigures('en').map(([, value]) => value)).toEqual(['9', km('25'), '5', m('7,492')]);
  });

  test('has 2 green, 1 blue, 3 red and 3 black pistes', () => {
    const area = areaView('en');
    expect(area.grades.map(({ grade }) => getHighlighted(area, { grade }).pistes.length)).toEqual([2, 1, 3, 3]);
  });

  test('states each lift’s figures', () => {
    const rows = areaView('en').lifts.map(({ id, figures }) => [id, ...figures.map(([, value]) => value)]);
    expect(rows).toEqual([
      ['m5', m('692'), '50', '1,200'],
      ['m3', m('1,450'), '77', '1,200'],
      ['m2', m('1,850'), '55', '1,200'],
      ['gondola', m('1,850'), '92', '6', '3,000', speed('6'), minutes('5')],
      ['m1', m('1,650'), '77', '1,200'],
    ]);
  });

  test('M-2 serves pistes 3 to 7, and M-1 serves 8 and 9', () => {
    expect(ids(getHighlighted(get(skiContent), { lift: 'm2' }).pistes)).toEqual(['3', '4', '5', '6', '7']);
    expect(ids(getHighlighted(get(skiContent), { lift: 'm1' }).pistes)).toEqual(['8', '9']);
  });
});

describe('ski.json', () => {
  let site: ReturnType<typeof scratchSite>;
  beforeEach(() => {
    site = scratchSite();
    site.remove('content/snow.json');
  });
  afterEach(() => site.discard());
  const errors = () => checkSnapshot(readSnapshot(), {}).errors.map((error) => formatForTerminal(error));

  test('names a piste that a lift serves and the list lacks', () => {
    const name = inAllLanguages('A');
    const lift = { id: 'a', name, title: name, text: name, kind: 'drag', length: 300, pistes: ['4'] };
    site.set('content/ski.json', 'lifts', [lift]);
    expect(errors()).toMatchObject([
      { place: expect.stringContaining('lifts[0].pistes[0]'), cause: expect.stringContaining('"4"') },
    ]);
  });

  test('explains that map positions are not pixels', () => {
    site.set('content/ski.json', 'pistes', [{ id: '1', grade: 'red', length: 300, sign: [640, 20] }]);
    expect(errors().map(diagnosticToString)).toEqual([expect.stringContaining('a percentage')]);
  });
});

test('a grade highlights its pistes and every lift that serves one', () => {
  const area = {
    lifts: [
      { id: 'a', pistes: ['1', '2'] },
      { id: 'b', pistes: ['2'] },
      { id: 'c', pistes: ['1'] },
    ],
    pistes: [
      { id: '1', grade: 'green' as const },
      { id: '2', grade: 'black' as const },
    ],
  };
  const { lifts, pistes } = getHighlighted(area, { grade: 'black' });
  expect([ids(lifts), ids(pistes)]).toEqual([['a', 'b'], ['2']]);
  expect(getHighlighted(area, {})).toEqual(area);
});

// prettier-ignore
describe('the map’s geometry', () => {
  test('a curve passes through its points', () => {
    expect(curvedPath([[0, 0], [6, 12], [18, 12]])).toBe('M0,0C1,2 3,10 6,12C9,14 16,12 18,12');
  });

  test('a label is placed halfway along its line', () => {
    expect(midpoint([[0, 0], [10, 20]])).toEqual([5, 10]);
    expect(midpoint([[0, 0], [3, 4], [10, 20]])).toEqual([3, 4]);
  });

  test('the phone’s crop contains every line and stays within the picture', () => {
    expect(cropAround([[20, 0], [80, 0]])).toEqual({ left: 15, width: 70 });
    expect(cropAround([[90, 0], [99, 0]])).toEqual({ left: 40, width: 60 });
    expect(cropAround([[0, 0], [100, 0]])).toEqual({ left: 0, width: 100 });
  });
});
