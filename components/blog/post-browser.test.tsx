/** @jest-environment jsdom */
import { act, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { NextIntlClientProvider } from 'next-intl';
import { renderToString } from 'react-dom/server';
import { loadMessages } from '@/lib/messages/catalogue';
import { getTranslator } from '@/lib/messages/translator';
import { PostBrowser } from './post-browser';

const t = getTranslator('en');
const entries = Array.from({ length: 14 }, (_, index) => ({
  href: `/en/blog_details/${index}`,
  category: index % 2 ? 'odd' : 'even',
  tags: index === 13 ? ['rare'] : [],
  title: String(index),
  picture: { src: '/a.jpg' },
}));
const listing = (props) => (
  <NextIntlClientProvider locale="en" messages={loadMessages('en')}>
    <PostBrowser
      href="/en/blog"
      postsHref="/en/blog_details/"
      cards={entries}
      pageNumber={1}
      pageCount={1}
      otherCounts={{}}
      readMore="Read"
      categories={[{ id: 'odd', name: 'Odd' }]}
      tags={[{ id: 'rare', name: 'Rare' }]}
      popular={null}
      {...props}
    />
  </NextIntlClientProvider>
);
/** One of the blog's three pages, as the server describes it. */
function blogPage(pageNumber) {
  const cards = entries.slice((pageNumber - 1) * 6, pageNumber * 6);
  const others = 7 - cards.length / 2;
  return listing({ cards, pageNumber, pageCount: 3, otherCounts: { even: others, odd: others }, indexHref: INDEX });
}
const INDEX = '/posts_en.json';
const browser = blogPage(1);
const shown = () => screen.queryAllByRole('article').map((card) => Number(card.querySelector('h2').textContent));
const link = (name: string) => screen.queryByRole('link', { name });
const press = (name: string) => userEvent.click(screen.getByRole('link', { name }));
const visit = (query: string) => history.replaceState(null, '', `/en/blog${query}`);

const TEXTS: Record<number, string> = { 2: 'Owls at night', 5: 'An owl', 9: 'A fox' };
const sections = [
  ...entries.map(({ href }, index) => ({ href, page: '', title: '', text: TEXTS[index] ?? 'Snow' })),
  { href: '/en/room', page: 'Fox', title: 'Fox', text: 'A room' },
];
const searchIndex = { locale: 'en', sections, topics: {}, stopWords: [], timeZone: 'UTC' };
const network = jest.fn();
const listed = (posts: number[]) => waitFor(() => expect(shown()).toEqual(posts));

beforeAll(() => (Element.prototype.scrollIntoView = jest.fn()));
beforeEach(() => {
  globalThis.fetch = network
    .mockReset()
    .mockImplementation(async (url) => ({ ok: true, json: async () => (url === INDEX ? entries : searchIndex) }));
});

test('each page has six posts and links to the others, counts all posts, and fetches nothing', () => {
  visit('/page/2');
  render(blogPage(2));
  expect(shown()).toEqual([6, 7, 8, 9, 10, 11]);
  expect(screen.getByRole('status').textContent).toBe('14 posts\u00a0· page 2 of 3');
  expect(link(t('blogBrowser.previous')).getAttribute('href')).toBe('/en/blog');
  expect(link(t('blogBrowser.next')).getAttribute('href')).toBe('/en/blog/page/3');
  expect(link('Odd 7').getAttribute('href')).toBe('/en/blog?category=odd');
  expect(network).not.toHaveBeenCalled();
});

test('a filter’s pages are kept in the query, and a search starts again on the first', async () => {
  visit('?page=3');
  render(browser);
  await press('Odd 7');
  await listed([1, 3, 5, 7, 9, 11]);
  expect(location.search).toBe('?category=odd');
  await press(t('blogBrowser.next'));
  expect([shown(), location.search]).toEqual([[13], '?category=odd&page=2']);
  expect(document.activeElement).toBe(screen.getByRole('status'));
  await userEvent.type(screen.getByRole('searchbox'), 'fox');
  await listed([9]);
  expect(location.search).toBe('?category=odd&q=fox');
});

test('the indexes load with the first search, whose best post comes first and whose counts stand on the chips', async () => {
  visit('');
  render(browser);
  expect(network).not.toHaveBeenCalled();
  await userEvent.type(screen.getByRole('searchbox'), 'owl');
  await listed([5, 2]);
  expect(network.mock.calls.flat().sort()).toEqual([INDEX, '/search_en.json']);
  await press('Odd 1');
  expect(shown()).toEqual([5]);
});

test('an index that fails to load is said so, and typing on tries again', async () => {
  network.mockResolvedValueOnce({ ok: false });
  visit('?q=fo');
  render(listing({}));
  await screen.findByText(t('blogBrowser.failed'), { exact: false });
  await userEvent.type(screen.getByRole('searchbox'), 'x');
  await listed([9]);
});

test('a single page is marked as current and has no link, and an empty list has no pages', async () => {
  visit('?q=fox');
  render(browser);
  await listed([9]);
  const pages = screen.getByRole('navigation', { name: t('blogBrowser.pages') });
  expect(within(pages).getByText('1').getAttribute('aria-current')).toBe('page');
  expect(pages.querySelector('a')).toBeNull();
  await userEvent.type(screen.getByRole('searchbox'), 'qq');
  await waitFor(() => expect(pages.isConnected).toBe(false));
});

test('a category that does not exist is ignored', () => {
  visit('?category=gone');
  render(browser);
  expect(shown()).toHaveLength(6);
});

test.each([
  [1, '?page=2', [6, 7, 8, 9, 10, 11]],
  [1, '?tag=rare', [13]],
  [1, '?q=fox', [9]],
  [3, '?q=owl', [5, 2]],
])('on page %i, %s finds the posts of other pages', async (page, query, posts) => {
  visit(query);
  render(blogPage(page));
  await listed(posts);
});

test('a filter that fails to load says so, and the next click tries again', async () => {
  network.mockResolvedValueOnce({ ok: false });
  visit('?tag=rare');
  render(browser);
  await screen.findByText(t('blogBrowser.failed'), { exact: false });
  expect(screen.queryByText(t('blogBrowser.empty'))).toBeNull();
  await press('Odd 7');
  await listed([1, 3, 5, 7, 9, 11]);
});

test('the HTML has the page’s posts and links, and a search typed before hydration is kept', async () => {
  visit('');
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(browser);
  expect(shown()).toHaveLength(6);
  expect(link(t('blogBrowser.next')).getAttribute('href')).toBe('/en/blog/page/2');
  screen.getByRole<HTMLInputElement>('searchbox').value = 'fox';
  render(browser, { container, hydrate: true });
  await listed([9]);
  expect(location.search).toBe('?q=fox');
});

test('tomorrow’s post is listed from the hotel’s midnight, also in an open page', () => {
  jest.useFakeTimers({ now: new Date('2027-01-14T20:59:30Z') });
  visit('');
  const cards = ['2027-01-15', '2027-01-14'].map((date, index) => ({ ...entries[index], date }));
  const page = listing({ cards, upcoming: { from: '2027-01-15', timeZone: 'Europe/Istanbul' } });
  expect(renderToString(page)).not.toContain(entries[0].href);
  render(page);
  expect(shown()).toEqual([1]);
  act(() => jest.advanceTimersByTime(30_000));
  expect(shown()).toEqual([0, 1]);
  jest.useRealTimers();
});
