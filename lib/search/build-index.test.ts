import { scratchSite } from '@/e2e/support/scratch-site';
import { EVERYDAY_WORDS } from '@/i18n/search';
import { INTERFACE } from '@/i18n/interface';
import { checkSnapshot } from '@/lib/check';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { buildSearchIndex } from './build-index';
import { createSearch } from './engine';
import { ASPECT_TOPICS, CLOSE_TOPICS, RELATED_TOPICS } from './related-topics';

let site: ReturnType<typeof scratchSite>;
beforeEach(() => (site = scratchSite('resort')));
afterEach(() => site.discard());

/** Every page has its path as its name, and the body that is given for it. */
const build = (bodies = {}) =>
  buildSearchIndex('en', async (path) => `<main><h1>${path}</h1>${bodies[path] ?? ''}</main>`);
const findPage = async (href: string) => (await build()).sections.find((section) => section.href === href);

test('notices and copies of another page are not searched', async () => {
  const hrefs = (await build()).sections.map(({ href }) => href);
  expect(hrefs).toEqual(expect.arrayContaining(['/en', '/en/contact', '/en/room/room_details_1', '/en/kvkk']));
  expect(hrefs).not.toContain('/en/booking_notice');
  expect(hrefs).not.toContain('/en/blog_details');
});

test.each([
  ['2027-01-13', undefined],
  ['2027-01-14', [{ until: '2027-01-14' }]],
])('an offer that is shown until %s has the days %j', async (until, days) => {
  site.set('content/offers/hamam-days.json', 'shown', { until });
  expect((await findPage('/en/offers/hamam-days'))?.shownOn).toEqual(days);
});

test('tomorrow’s post is found from tomorrow', async () => {
  site.replace('content/blog/piste-rules/index.tr.md', /^date: .*/m, 'date: 2027-01-15');
  expect((await findPage('/en/blog_details/piste-rules')).shownOn).toEqual([{ from: '2027-01-15' }]);
});

test('a section that two pages have is found once', async () => {
  const question = '<h2>Dogs?</h2><p>Yes.</p>';
  const { sections } = await build({
    pricing: question,
    faq: question,
  });
  expect(sections.filter(({ text }) => text).map(({ href }) => href)).toEqual(['/en/faq#main']);
});

test('the section that answers ranks above a post and a person with the same words', async () => {
  const index = await build({
    our_team: '<h2>Transfer manager</h2><p>Arranges the transfer.</p>',
    'blog_details/piste-rules': '<h2>Transfer</h2><p>A transfer story.</p>',
    arrival: '<h2>By air</h2><p>We book your transfer.</p>',
  });
  expect((await createSearch(index)).findAnswers('transfer')[0].section.page).toBe('arrival');
});

test('a hotel’s own words find each other, whichever separator it types', async () => {
  site.write(
    'content/synonyms.json',
    JSON.stringify({ groups: [{ en: 'Zirbenstube; pine parlour\nsnug' }, { de: 'a, b' }] }),
  );
  const search = await createSearch(await build({ bars: '<p>The Zirbenstube is warm.</p>' }));
  expect(['snug', 'Pine parlours'].map((query) => search.findAnswers(query)[0]?.section.page)).toEqual([
    'bars',
    'bars',
  ]);
});

test('a group of one word is an error', () => {
  site.write('content/synonyms.json', JSON.stringify({ groups: [{ en: 'snug parlour' }] }));
  expect(checkSnapshot(readSnapshot()).errors).toMatchObject([
    { file: 'content/synonyms.json', path: ['groups', 0, 'en'] },
  ]);
});

test('every built-in language has words for every topic', () => {
  const topics = Object.keys(EVERYDAY_WORDS.en.topics);
  for (const language of Object.keys(INTERFACE)) expect(Object.keys(EVERYDAY_WORDS[language].topics)).toEqual(topics);
  expect(topics).toEqual(
    expect.arrayContaining([...[CLOSE_TOPICS, RELATED_TOPICS].flatMap(Object.entries).flat(2), ...ASPECT_TOPICS]),
  );
});
