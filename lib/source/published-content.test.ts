import { inAllLanguages, scratchSite } from '@/e2e/support/scratch-site';
import { getArticle, popularPosts } from '@/lib/blog/posts';
import { offerContent } from '@/lib/model/content-types/offers';
import { getRouteTable, getRoutes } from '@/lib/routing/routes';
import { getAllContent, getContent, getRooms, list } from './content';

// The tests' day is 14 January 2027.
let site: ReturnType<typeof scratchSite>;
beforeEach(() => (site = scratchSite('resort')));
afterEach(() => {
  jest.useRealTimers();
  site.discard();
});

const withheld = () =>
  getContent().withheld.map(({ entry, reason, day }) => [entry.id || entry.contentType.name, reason, day]);

test('an offer is published from the day before its first, and keeps its page after its last', () => {
  site.set('content/offers/march-sun.json', 'shown', { from: '2027-01-16' });
  site.set('content/offers/first-snow.json', 'shown', { from: '2027-01-15' });
  site.set('content/offers/hamam-days.json', 'shown', { until: '2026-01-01' });
  expect(list(offerContent).map(({ id }) => id)).toEqual(['hamam-days', 'first-snow']);
  expect(withheld()).toEqual([['march-sun', 'waiting', '2027-01-16']]);
  expect(getAllContent().list(offerContent)).toHaveLength(3);
});

test.each([
  ['2027-05-29T20:59Z', [['ski-legs', 'waiting', '2027-05-31']]],
  ['2027-05-29T21:00Z', []],
])('at %s, the day is that of the hotel’s time zone', (now, expected) => {
  process.env.SITE_DATE = '';
  jest.useFakeTimers({ now: new Date(now) });
  site.replace('content/blog/ski-legs/index.tr.md', /^date: .*/m, 'date: 2027-05-31');
  site.remove('content/summer.json');
  expect(withheld()).toEqual(expected);
});

test.each([
  ['06-01', '09-30', '2027-01-01', '2027-06-01'],
  ['06-01', '09-30', '2027-05-30', '2027-06-01'],
  ['06-01', '09-30', '2027-05-31', undefined],
  ['06-01', '09-30', '2027-09-30', undefined],
  ['06-01', '09-30', '2027-10-01', '2028-06-01'],
  ['12-01', '02-28', '2027-01-14', undefined],
  ['01-01', '02-28', '2027-12-31', undefined],
])('a summer from %s until %s, built on %s, waits for %s', (from, until, today, day) => {
  process.env.SITE_DATE = today;
  site.write('content/summer.json', JSON.stringify({ from, until, guestsCanSwitch: false }));
  expect(withheld().find(([name]) => name === 'summer')).toEqual(day && ['summer', 'waiting', day]);
});

test('a summer that guests can switch to is published in winter too', () => {
  process.env.SITE_DATE = '2027-01-01';
  site.write('content/summer.json', JSON.stringify({ from: '06-01', until: '09-30' }));
  expect(withheld().map(([name]) => name)).not.toContain('summer');
});

test('a comment that is dated ahead waits for its day, and so does the answer to it', () => {
  const comment = (id, date, replyTo?) => ({ id, name: `Guest ${id}`, date, replyTo, text: { en: 'Good.' } });
  const comments = [comment('a', '2027-01-14'), comment('b', '2027-01-15'), comment('c', '2027-01-14', 'b')];
  site.replace('content/blog/ski-legs/index.tr.md', /^date:/m, `comments: ${JSON.stringify(comments)}\ndate:`);
  const shown = () => getArticle('en', 'ski-legs').post.comments.map(({ id }) => id);
  expect(shown()).toEqual(['a']);
  process.env.SITE_DATE = '2027-01-15';
  expect(shown()).toEqual(['a', 'b', 'c']);
});

test.each([
  [{ from: '2027-01-15' }, {}, undefined],
  [{ until: '2027-01-14' }, {}, undefined],
  [{ from: '2027-01-16' }, {}, ['waiting', '2027-01-16']],
  [{ until: '2027-01-13' }, {}, ['ended', '2027-01-13']],
  [{ offer: 'hamam-days' }, { from: '2027-06-01' }, ['waiting', '2027-06-01']],
  [{ offer: 'hamam-days' }, { until: '2027-01-13' }, ['ended', '2027-01-13']],
  [{ offer: 'hamam-days', until: '2027-02-01' }, { from: '2027-06-01' }, ['ended', '2027-02-01']],
])('an announcement with %j, and an offer shown %j', (own, shown, expected) => {
  for (const [key, value] of Object.entries(own)) site.set('content/announcement.json', key, value);
  site.set('content/offers/hamam-days.json', 'shown', shown);
  expect(
    withheld()
      .find(([name]) => name === 'announcement')
      ?.slice(1),
  ).toEqual(expected);
});

test('tomorrow’s post has its page, but is not yet the latest or popular', () => {
  site.replace('content/blog/piste-rules/index.tr.md', /^date: .*/m, 'date: 2027-01-15');
  expect(getArticle('en').post.id).toBe('kars-cheese');
  expect(getRoutes().find(({ page }) => page === 'latestPost').canonical).toBe('blog_details/kars-cheese');
  expect(popularPosts().map(({ id }) => id)).not.toContain('piste-rules');
});

test('an expired licence leaves the entry, and the page leaves with the last one', () => {
  const licence = (id, expires) => {
    return { id, name: inAllLanguages(id), issuer: inAllLanguages('Town'), document: `/${id}.pdf`, expires };
  };
  const licences = [licence('lapsed', '2027-01-13'), licence('valid', '2027-01-14')];
  site.write('content/licences.json', JSON.stringify({ licences }));
  const { data, written, fields } = getContent().entries.find(({ contentType }) => contentType.name === 'licences');
  expect(JSON.stringify([data, written, fields])).not.toContain('lapsed');
  expect(getRouteTable().paths).toContain('licences');
  process.env.SITE_DATE = '2027-01-15';
  expect(getRouteTable().paths).not.toContain('licences');
});

test('a former address does not give away a waiting offer’s', () => {
  site.set('content/site.json', 'formerAddresses', [{ from: '/march.php', to: '/en/offers/march-sun' }]);
  expect(getRouteTable().former).toHaveLength(1);
  site.set('content/offers/march-sun.json', 'shown', { from: '2027-02-01' });
  expect(JSON.stringify(getRouteTable())).not.toContain('march');
});

test('a floor plan in the room’s own folder stays out of its gallery', () => {
  const [{ id, album }] = getRooms();
  const folder = album.folder ?? `rooms/${id}`;
  for (const name of ['plan', 'view']) site.write(`content/photos/${folder}/${name}.jpg`, '');
  site.set(`content/rooms/${id}.json`, 'floorPlan.src', `${folder}/PLAN.jpg`);
  expect(getRooms()[0].album.photos).toEqual([...album.photos, { src: `${folder}/view.jpg` }]);
});
