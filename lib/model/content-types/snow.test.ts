import { getContent } from '@/lib/source/content';
import { snowContent } from './snow';

const report = (figures: object) => snowContent.schema.safeParse({ date: '2027-01-14', ...figures });

test('a report needs a figure', () => {
  expect(report({}).error?.issues).toMatchObject([{ message: 'atLeastOneKey' }]);
  expect(report({ freshSnow: 0 }).success).toBe(true);
});

const diagnostics = (figures: object) =>
  snowContent.check(report(figures).data, getContent(), (...path) => ({ file: 'content/snow.json', path }));

test('a number must agree with the ticks', () => {
  expect(diagnostics({ lifts: { m1: 'wind' }, liftsOpen: 4 })).toEqual([]);
  expect(diagnostics({ pistes: { 8: 'closed' }, pistesOpen: 9 })).toMatchObject([
    { code: 'differsFromTicks', arguments: { ticked: 8 } },
  ]);
});

test('a closed lift must exist, and an open one may have been removed', () => {
  expect(diagnostics({ lifts: { 'm-1': 'wind', gone: 'open' } })).toMatchObject([
    { code: 'unknownId', path: ['lifts', 'm-1'] },
  ]);
});

test('no more lifts can be open than there are', () => {
  expect(diagnostics({ liftsOpen: 6 })).toMatchObject([
    { code: 'exceedsTotal', path: ['liftsOpen'], arguments: { open: 6, total: 5 } },
  ]);
  expect(diagnostics({ liftsOpen: 5, pistesOpen: 9 })).toEqual([]);
});

test('an unlikely depth is a warning', () => {
  const warnings = (figures: object) =>
    snowContent.warn(report(figures).data, getContent(), (...path) => ({ file: 'content/snow.json', path }));
  expect(warnings({ summitDepth: 1370 })).toMatchObject([{ code: 'unlikelyDepth', path: ['summitDepth'] }]);
  expect(warnings({ summitDepth: 370, baseDepth: 137, freshSnow: 60 })).toEqual([]);
});
