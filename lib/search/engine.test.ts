import { getEverydayWords } from '@/i18n/search';
import { splitWordList } from '@/lib/model/content-types/synonyms';
import { createSearch, mergePages } from './engine';

/** Each section is a text, or an object with what differs from the plainest section. */
function searchIn(language: string, ...sections: (string | object)[]) {
  const { topics, stopWords } = getEverydayWords(language);
  const index = {
    sections: sections.map((section, position) => ({
      href: `/${position}`,
      page: String(position).repeat(9),
      title: '',
      text: '',
      ...(typeof section === 'string' ? { text: section } : section),
    })),
    topics: Object.fromEntries(Object.entries(topics).map(([topic, words]) => [topic, splitWordList(words)])),
    stopWords: splitWordList(stopWords),
    timeZone: 'UTC',
  };
  return createSearch({ ...index, locale: language });
}

const toText = (result) =>
  result
    .getExcerpt()
    .map(({ text, isMatch }) => (isMatch ? `[${text}]` : text))
    .join('');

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
  ['pl', 'Mały pokój z łóżkami', ['pokoj', 'łóżka', 'maly', 'lozka']],
  ['fr', 'Au cœur du village', ['coeur']],
  ['da', 'Værelser på øen', ['vaerelse', 'oen']],
  ['fa', 'کیک و چای برای ۱۲ اتاق\u200cها', ['كيك', 'چاي', '12', '١٢', 'اتاقها']],
  ['ar', 'الإفطار في المطعم', ['افطار', 'مطعم', 'بالمطعم']],
  ['he', 'יש חֲנָיָה בַּמָּלוֹן ובריכה', ['חניה', 'מלון', 'המלון', 'בריכה', 'והבריכה']],
  ['hi', 'कमरा २५', ['25']],
  ['it', 'Il bar dell’albergo sull’altopiano', ['altopiano']],
  ['ka', 'სასტუმროს ოთახები', ['ოთახ']],
  ['zh', '酒店的滑雪学校', ['滑雪']],
])('in %s, "%s" is found by %j', async (language, text, queries) => {
  const { findAll } = await searchIn(language, text);
  expect(queries.filter((query) => findAll(query)?.length !== 1)).toEqual([]);
});

test.each([
  ['ru', 'мой', 'мои'],
  ['en', 'Ten rules', 'ten laws'],
  ['en', 'Ten rules', 'tenrules'],
  ['pl', 'Pokój', 'koj'],
  ['en', 'Ten rules', 'constructor'],
  ['en', 'They count as children', 'court'],
  ['ru', 'Каменный камин', 'казино'],
  ['en', 'Which room will fit us?', 'gym'],
  ['de', 'Der Parkplatz', 'Golfplatz'],
  ['en', 'Your ski pass, in a word', 'password'],
  ['tr', 'Kapasite', 'kapalı'],
])('in %s, "%s" is not found by "%s"', async (language, text, query) => {
  expect((await searchIn(language, text)).findAll(query)).toEqual([]);
});

test.each([
  ['en', 'Ani', 'Any animal, organised'],
  ['de', 'Ani', 'Organisation, Animation'],
  ['tr', 'Kars', 'Karşı yamaçta kar'],
  ['ru', 'Ани', 'Катание и анимация'],
])('in %s, "%s" is a whole word, and finds nothing in "%s"', async (language, word, other) => {
  expect((await searchIn(language, other, word)).findAll(word)).toEqual(['/1']);
});

test.each([
  ['de', 'Frühstück\t07:00–10:30', ['Frühstückszeiten', 'Wann gibt es Frühstück?', 'fruhstuk', 'Frühs']],
  ['de', 'Wir holen Sie vom Flughafen ab.', ['Flughafentransfer', 'Shuttle']],
  ['de', 'Der Skiverleih ist im Keller.', ['Ski mieten', 'Ski ausleien']],
  ['de', 'Der Pool ist warm.', ['Schwimmbad', 'Hallenbad', 'Kann man schwimmen?']],
  ['de', 'WLAN überall', ['W-Lan', 'Internet', 'Wi-Fi']],
  ['ru', 'Прокат лыж внизу.', ['аренда лыж', 'где взять лыжи напрокат']],
  ['ru', 'Парковка бесплатная.', ['стоянка', 'где оставить машину', 'порковка']],
  ['tr', 'En yakın havalimanı Kars’tadır.', ['havaalanı', 'HAVAALANINDAN', 'ucakla']],
  ['it', 'I cani sono benvenuti.', ['animali domestici', 'Posso portare il cane?']],
  ['fr', 'Le parking est gratuit.', ['Où se garer ?', 'stationement']],
  ['en', 'Step-free access to every floor.', ['wheelchair', 'wheelchiar', 'disabled guests']],
])('in %s, "%s" answers %j', async (language, text, queries) => {
  const { findAnswers } = await searchIn(language, 'Karçam, Kars.', text);
  expect(queries.filter((query) => findAnswers(query)[0]?.section.href !== '/1')).toEqual([]);
});

test('a query without a word is no search', async () => {
  const { findAnswers } = await searchIn('en', 'Ten rules');
  expect(['', ' ', '.*'].map(findAnswers)).toEqual([undefined, undefined, undefined]);
});

test('the price or the hours of something that the hotel lacks find nothing', async () => {
  const { findAnswers } = await searchIn('en', 'Prices\t$30', 'Opening hours\t10:00');
  expect(['How much is tennis?', 'casino opening hours'].map(findAnswers)).toEqual([[], []]);
  expect(findAnswers('How much?')).toHaveLength(1);
});

test('a title outranks a text, and the typed form outranks other forms', async () => {
  const { findAll } = await searchIn('en', 'Three cheeses end the long day.', 'There is cheese for you too.', {
    title: 'Cheese',
  });
  expect(findAll('cheese')).toEqual(['/2', '/1', '/0']);
});

test('a row of hours outranks a mention, and is shown by itself', async () => {
  const hours = { href: '/spa#hours', title: 'Hours', text: 'Pool\t07:00–22:00\nSauna\t14:00–22:00\nBar\t18:00–23:00' };
  const [result] = (await searchIn('en', 'The pool and the sauna are free to guests.', hours)).findAnswers('sauna');
  expect(toText(result)).toBe('[Sauna]\u00a0· 14:00–22:00');
  expect(result.href).toBe('/spa#hours:~:text=Sauna,-14%3A00%E2%80%9322%3A00');
});

test('a table’s row is shown with its columns, which do not make it a result', async () => {
  const { findAnswers } = await searchIn('en', 'Loft\t$90\vEaster');
  expect(toText(findAnswers('loft')[0])).toBe('[Loft]\u00a0· Easter: $90');
  expect(findAnswers('easter')).toEqual([]);
});

test('a long sentence is cut around the words, which are marked as they are written', async () => {
  const filler = 'and so on '.repeat(30);
  const { findAnswers } = await searchIn('en', `${filler}the OLD cheeses of Kars’s hills ${filler}`);
  expect(toText(findAnswers('old cheese kars')[0])).toMatch(
    /^… .* the \[OLD\] \[cheeses\] of \[Kars’s\] hills and .* …$/,
  );
});

test('a dated section is found only on its days', async () => {
  const { findAll } = await searchIn(
    'en',
    { title: 'Offer', shownOn: [{ until: '2000-01-01' }] },
    { title: 'Offer', shownOn: [{ from: '2000-01-01' }] },
    { title: 'Offer', shownOn: [{ from: '2999-01-01' }] },
    { title: 'Offer', hiddenOn: [{ from: '2000-01-01' }] },
  );
  expect(findAll('offer')).toEqual(['/1']);
});

test('a post is found by words from several of its sections', async () => {
  const sections = [
    { href: '/blog/a#main', page: 'A', title: 'A', text: 'Owls' },
    { href: '/blog/a#main', page: 'A', title: 'Foxes', text: 'Tracks' },
    { href: '/room#main', page: 'B', title: 'B', text: 'Owls and foxes' },
  ];
  expect((await searchIn('en', ...mergePages(sections, '/blog/'))).findAll('owl fox')).toEqual(['/blog/a']);
});
