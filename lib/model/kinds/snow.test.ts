import { getContent } from '@/lib/source/content';
import { snowKind } from './snow';

const report = (figures: object) => snowKind.schema.safeParse({ date: '2027-01-14', ...figures });

test('a report needs a figure', () => {
  expect(report({}).error?.issues).toMatchObject([{ message: 'atLeastOneKey' }]);
  expect(report({ freshSnow: 0 }).success).toBe(true);
});

test('no more lifts can be open than there are', () => {
  const problems = (figures: object) =>
    snowKind.check(report(figures).data, getContent(), (...path) => ({ file: 'content/snow.json', path }));
  expect(problems({ liftsOpen: 6 })).toMatchObject([
    { code: 'exceedsTotal', path: ['liftsOpen'], arguments: { open: 6, total: 5 } },
  ]);
  expect(problems({ liftsOpen: 5, pistesOpen: 9 })).toEqual([]);
});
