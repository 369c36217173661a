import * as z from 'zod';
import { stayRules } from './stay-rules';

test.each([
  [{ closed: [{ from: '2027-11-30', to: '2027-04-15' }] }, 'closed.0.to', 'period'],
  [{ closed: [{ from: '15.04.2027', to: '2027-11-30' }] }, 'closed.0.from', 'date'],
  [{ minimumStay: [{ nights: 7, from: '2028-01-02', to: '2027-12-26' }] }, 'minimumStay.0.to', 'period'],
])('%j is refused at %s', (rules, path, message) => {
  const issues = z.object(stayRules).safeParse(rules).error?.issues;
  expect(issues?.map((issue) => [issue.path.join('.'), issue.message])).toEqual([[path, message]]);
});
