import { readSearchIndex } from './support/pages';
import { scoreHeldOutQuestions } from './support/search-questions';
import { expect, test } from './support/test';

test('nine in ten held-out questions have their answer among the first three results', async () => {
  expect(await scoreHeldOutQuestions('resort', readSearchIndex)).toBeGreaterThanOrEqual(0.9);
});
