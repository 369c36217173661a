import { NextIntlClientProvider } from 'next-intl';
import { renderToStaticMarkup } from 'react-dom/server';
import { scratchSite } from '@/e2e/support/scratch-site';
import { loadMessages } from '@/lib/messages/catalogue';
import { MountainToday } from './mountain-today';

const html = () =>
  renderToStaticMarkup(
    <NextIntlClientProvider locale="en" timeZone="UTC" messages={loadMessages('en')}>
      <MountainToday section={{ id: 'today' }} />
    </NextIntlClientProvider>,
  );

test.each(['2027-01-11', '2027-01-16'])('a report of %s gives way to the hotel’s phone, with no figure', (date) => {
  const site = scratchSite();
  site.set('content/snow.json', 'date', date);
  expect(html()).toContain('href="tel:');
  expect(html()).not.toContain('185');
  site.discard();
});

test('a report marked as a sample is never shown', () => {
  const site = scratchSite();
  expect(html()).toContain('185');
  site.set('content/snow.json', 'sample', true);
  expect(html()).toBe('');
  site.discard();
});

test('an example is shown on any day, with its label and without a date', () => {
  const site = scratchSite();
  site.set('content/snow.json', 'date', '2020-01-01');
  site.set('content/snow.json', 'example', true);
  expect(html()).toMatch(/Example figures.*185/);
  expect(html()).not.toMatch(/<time|data-show-on/);
  site.discard();
});
