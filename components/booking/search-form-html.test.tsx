import { NextIntlClientProvider } from 'next-intl';
import { renderToString } from 'react-dom/server';
import { SearchProvider } from '@/components/stay-search/search-provider';
import { SETUP } from '@/e2e/support/searches';
import type { Handoff } from '@/lib/booking/link';
import { loadMessages } from '@/lib/messages/catalogue';
import { SearchForm } from './search-form';

const base = { url: 'https://booking.example/en', childMaxAge: 11 };

const htmlOf = (handoff: Handoff) =>
  renderToString(
    <NextIntlClientProvider locale="en" timeZone="UTC" messages={loadMessages('en')}>
      <SearchProvider setup={{ ...SETUP, handoff }}>
        <SearchForm layout="bar" submitLabel="Go" />
      </SearchProvider>
    </NextIntlClientProvider>,
  );

test('the default format is a form for the engine, with no date in it', () => {
  const html = htmlOf({ ...base, format: 'query' });
  expect(html).toContain(`action="${base.url}"`);
  expect(html).not.toMatch(/\d{4}-\d\d-\d\d/);
});

test.each<Handoff & { start: string }>([
  { ...base, format: 'path', url: `${base.url}/hotel/`, start: `${base.url}/hotel/` },
  { ...base, format: 'template', template: `${base.url}/{checkin}`, start: base.url },
])('the $format format links to the start page until scripts run', ({ start, ...handoff }) => {
  const html = htmlOf(handoff);
  expect(html).toContain(`<a href="${start}" target="_blank"`);
  expect(html).not.toContain('type="submit"');
});
