import { createSearch } from './engine';

const searchIn = (language: string, ...texts: string[]) =>
  createSearch(
    texts.map((text, index) => ({ href: `/${index}`, title: '', text })),
    language,
  );

test.each([
  ['tr', 'İsviçreli ustalar', ['isviçre', 'İSVİÇRE', 'ISVICRE', 'ısvıcre', 'usta']],
  ['tr', 'Işık ve ılık köpük', ['ışık', 'IŞIK', 'isik', 'ILIK kopuk', 'köpüğü']],
  ['tr', 'Ani’de bir gün', ["ani'de", 'Ani’de', 'anide', 'ani']],
  ['tr', 'Kars peyniri', ["Kars'ta", 'Kars’ın', 'karsta', 'peynirler']],
  ['tr', 'Aile odası ve çocuk pisti, oda, pist', ['odalar', 'cocuklar', 'pistler']],
  ['tr', 'Aile odası, kayak pisti', ['odalar', 'pistler', 'kayağı']],
  ['ru', 'Тёплый мрамор', ['теплый', 'ТЁПЛЫЙ', 'тёплый'.normalize('NFD'), 'тёплая']],
  ['ru', 'Среди руин, о сыре и трассах, без парковок', ['руины', 'сыры', 'трасса', 'парковка']],
  ['de', 'Käse zu Fuß, Übung', ['käse', 'KAESE', 'kase', 'fuss', 'FUẞ', 'uebung', 'Übungen']],
  ['de', 'Kaşar, Käsestadt, Skipässe und Saunen', ['kasar', 'stadt', 'käse', 'Pass', 'Sauna']],
  ['en', 'Ten rules (and more) for Kars’s cheese', ['rule  ten', ' (and ', 'cheeses', "Kars'ta", 'chee']],
  ['en', 'Wi-Fi from check-in', ['wifi', 'wi-fi', 'checkin', 'check in']],
  ['en-GB', 'Activities', ['activity']],
  ['fr', 'Les pistes de l’hôtel', ['piste', 'hotel', "d'hôtel"]],
  ['pl', 'Pokój z łóżkami', ['pokoj', 'łóżka']],
  ['ka', 'სასტუმროს ოთახები', ['ოთახ']],
  ['zh', '酒店的滑雪学校', ['滑雪']],
])('in %s, "%s" is found by %j', async (language, text, queries) => {
  const find = await searchIn(language, text);
  expect(queries.filter((query) => find(query)?.length !== 1)).toEqual([]);
});

test.each([
  ['ru', 'мой', 'мои'],
  ['en', 'Ten rules', 'ten laws'],
  ['en', 'Ten rules', 'tenrules'],
  ['pl', 'Pokój', 'koj'],
  ['en', 'Ten rules', 'constructor'],
])('in %s, "%s" is not found by "%s"', async (language, text, query) => {
  expect((await searchIn(language, text))(query)).toEqual([]);
});

test.each([
  ['en', 'Ani', 'Any animal, organised'],
  ['de', 'Ani', 'Organisation, Animation'],
  ['tr', 'Kars', 'Karşı yamaçta kar'],
  ['ru', 'Ани', 'Катание и анимация'],
])('in %s, "%s" is a whole word, and finds nothing in "%s"', async (language, word, other) => {
  expect((await searchIn(language, other, word))(word)).toMatchObject([{ href: '/1' }]);
});

test('a query without a word is no search', async () => {
  const find = await searchIn('en', 'Ten rules');
  expect(['', ' ', '.*'].map(find)).toEqual([undefined, undefined, undefined]);
});

test('a title outranks a text, and the typed form outranks other forms', async () => {
  const find = await createSearch(
    [
      { href: '/other-form', title: 'Dinner', text: 'Three cheeses end it.' },
      { href: '/text', title: 'Breakfast', text: 'There is cheese too.' },
      { href: '/title', title: 'Cheese', text: 'From the high pastures.' },
      { href: '/also', title: 'Lunch', text: 'Soup and two cheeses.' },
    ],
    'en',
  );
  expect(find('cheese')?.slice(0, 2)).toMatchObject([{ href: '/title' }, { href: '/text' }]);
});

test('the excerpt shows where the words occur together, as they are written', async () => {
  const filler = 'and so on '.repeat(12);
  const find = await searchIn('en', `Old news ${filler}the OLD cheeses of Kars’s hills ${filler}`);
  const pieces = find('old cheese kars')?.[0]?.excerpt() ?? [];
  expect(pieces.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('')).toMatch(
    /^… on and so on the \[OLD\] \[cheeses\] of \[Kars’s\] hills and .* …$/,
  );
});

test('an offer is found only on the days on which it is shown', async () => {
  const periods = [{ until: '2000-01-01' }, { from: '2000-01-01' }, { from: '2999-01-01' }];
  const offers = periods.map((days, index) => ({
    href: `/${index}`,
    title: 'Offer',
    text: '',
    period: { ...days, timeZone: 'UTC' },
  }));
  expect((await createSearch(offers, 'en'))('offer')).toMatchObject([{ href: '/1' }]);
});

test('the site’s search answers a question by its keyword if no text matches all of it', async () => {
  const texts = ['Der Transfer vom Flughafen', 'Der Berg und der Wald', 'Was der Abend bringt', 'Was der Koch mag'];
  const documents = texts.map((text, index) => ({ href: `/${index}`, title: '', text }));
  expect((await createSearch(documents, 'de', true))('Was kostet der Transfer')[0].href).toBe('/0');
});
