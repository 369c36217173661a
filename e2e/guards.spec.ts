import { expect, test } from './support/test';

// The other specs rely on these guards to fail them, so each must be seen to notice.
test.beforeEach(async ({ page }) => {
  const body = `<meta http-equiv="Content-Security-Policy" content="img-src 'none'"><title>Blank</title>`;
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('/blank');
});

const FAILURES = [
  {
    name: 'a request to another host',
    seen: /another host/,
    cause: `fetch('https://elsewhere.example').catch(() => {})`,
  },
  { name: 'an uncaught error', seen: /Page error: planted/, cause: `reportError(new Error('planted'))` },
  { name: 'a policy violation', seen: /Content.Security.Policy/, cause: `new Image().src = '/icon.svg'` },
];

for (const { name, seen, cause } of FAILURES) {
  test(`the guards notice ${name}`, async ({ page, browserErrors }) => {
    browserErrors.allow(seen);
    await page.evaluate(cause);
    await expect.poll(() => browserErrors.seen.join('\n')).toMatch(seen);
  });
}
