import { diagnosticToString } from '@/lib/source/errors';
import { inspectSite } from './inspect';

// The only test that reads the project's own content. Every other has a hotel in e2e/fixtures.
test('the project’s own content has no error', async () => {
  Object.assign(process.env, { CONTENT_DIR: '', MESSAGES_DIR: '' });
  expect((await inspectSite()).errors.map(diagnosticToString)).toEqual([]);
}, 60_000);
