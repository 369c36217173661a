import { parse } from 'node-html-parser';
import { scratchSite } from '@/e2e/support/scratch-site';
import { addPagePolicy } from '@/lib/hosts/policy';
import { analyticsHosts } from '@/lib/hotel/analytics';
import { frameResponse } from './frame-document';

let site: ReturnType<typeof scratchSite>;
beforeEach(() => {
  site = scratchSite();
});
afterEach(() => site.discard());

function pagePolicy() {
  const page = parse('<meta charset="utf-8">');
  addPagePolicy(page, { connect: [], frames: [], analytics: analyticsHosts() });
  return page.toString();
}

test('only the frame may reach the services and the other hosts', async () => {
  site.write('content/measuring.json', '{ "plausible": "pa-test", "otherHosts": ["https://tags.example/a"] }');
  const frame = await frameResponse().text();
  for (const directive of ['script-src', 'img-src', 'connect-src', 'frame-src']) {
    expect(frame).toMatch(new RegExp(`${directive} [^;]*https://plausible.io https://tags.example;`));
  }
  expect(pagePolicy()).toContain("frame-src 'self';");
  expect(pagePolicy()).not.toContain('https:');
});

test('a site without a service admits no frame for one', () => {
  site.write('content/measuring.json', '{ "otherHosts": ["https://tags.example"] }');
  expect(pagePolicy()).toContain("frame-src 'none';");
});
