import fc from 'fast-check';
import { checkChannels } from './check';
import { commonLink, siteLink } from './own-links';

const OUR_IBAN = 'TR33 0006 1005 1978 6457 8413 26';
const known = {
  phones: ['+900000000000', '+904740001234', '+74950001234'],
  emails: ['stay@karcam.example', 'Info@karcam.example', 'elif@karcam.example'],
  links: [
    { url: 'https://karcam.example' },
    { url: 'https://social.example/@karcam?igsh=abc' },
    { url: 'https://booking.example/?hotel=7' },
    { url: 'https://örnek.example' },
    { url: 'https://wa.me/905000000001' },
    siteLink('https://coast.example/tr'),
    { url: 'https://engine.example/tr', exact: true },
    commonLink('https://engine.example/tr?code=K&in=1&promo=', 'https://engine.example/tr?code=K&in=2&promo=A'),
    commonLink('https://path.example/karcam/2030-01-10/1/', 'https://path.example/karcam/2031-02-20/4/'),
  ],
  ibans: [OUR_IBAN],
};
const answers = (text: string) => checkChannels(text, known).map(({ listed }) => listed);

test.each([
  '+90 000 000 00 00',
  '0000 000 00 00',
  '0090 000 000 00 00',
  '0474 000 12 34',
  '(0474) 000-12-34',
  '474 000 1234',
  '+90 (474) 000 12 34',
  '(+90) 474.000.12.34',
  '+90 (0) 474 000 12 34',
  '00904740001234',
  '904740001234',
  '8-10-90-474-000-12-34',
  '8 (495) 000-12-34',
  '\u202a+90\u00a0474\u00a0000\u201112\u201134\u202c',
  'tel:+904740001234',
  'tel:%2B90%20474%200001234',
  'https://wa.me/904740001234?text=Merhaba',
  'api.whatsapp.com/send?phone=904740001234',
  ' STAY@Karcam.Example ',
  'info@karcam.example',
  '<stay@karcam.example>',
  'E-posta:stay@karcam.example',
  'mailto:stay%40karcam.example?subject=Hello',
  'karcam.example',
  'karcam.example’dan',
  'HTTP://WWW.KARCAM.EXAMPLE/',
  'https://karcam.example.:443/de/room?adults=2#top',
  'social.example/@karcam/photos',
  'booking.example/tr?hotel=7&adults=2',
  'xn--rnek-4qa.example',
  '+90 000 000 00 00 (7/24)',
  '0474 000 12 34 09:00-18:00',
  '08.00–22.00 0474 000 12 34',
  '0474 000 12 34\n24 saat',
  '2. 474 000 12 34',
  'Oda 204 0474 000 12 34',
  'Tel.No:0474 000 12 34',
  '0500 000 00 01',
  '📧stay@karcam.example',
  '👉https://karcam.example',
  'E:stay@karcam.example',
  'Reception<stay@karcam.example>',
  '_stay@karcam.example_',
  'ELİF@KARCAM.EXAMPLE',
  'karcam.example.Please',
  'karcam.example/factsheet_en.pdf',
  'coast.example/de/room',
  'engine.example/tr?utm_source=mail',
  'https://engine.example/tr?code=K&in=2027-01-14&ages=4,13&session=12345678901',
  'path.example/karcam/2027-01-14/2/',
  OUR_IBAN,
  'IBAN:tr330006100519786457841326',
])('%j is on the list', (text) => expect(answers(text)).toEqual([true]));

test.each([
  '0474 000 12 35',
  '000 12 34',
  '+474 000 12 34',
  '+49 474 000 12 34',
  '+90 474 000 12 345',
  '1 0474 000 12 34',
  '\u202e0474 000 12 34',
  'wa.me/4740001234',
  'wa.me.evil.example/904740001234',
  'api.whatsapp.com/send?phone=904740001234&phone=900001112233',
  'karcam.example.evil.example',
  'karcam.example@evil.example',
  'https://karcam.example@evil.example',
  'https://karcam.example:443@evil.example',
  'https://evil.example@karcam.example',
  'https://karcam.example\\@evil.example',
  'karcam.example/@evil.example',
  'karcam.example#@evil.example',
  'evil.example/karcam.example',
  'evil-karcam.example',
  'pay.karcam.example',
  'wwwkarcam.example',
  'karcam.example:8443',
  'karcam.example。evil.example',
  'ftp://karcam.example',
  'kаrcаm.example',
  'karçam.example',
  'kar\u200bcam.example',
  'evil\ufeffkarcam.example',
  'stаy@karcam.example',
  'stay@\u212aarcam.example',
  'sales@karcam.example',
  'stay@karcam.example.evil.example',
  'social.example/@karcam2',
  'social.example/@karcam/../@evil',
  'booking.example/?hotel=8',
  'booking.example/?hotel=7&hotel=8',
  'booking.example/?hotel=7&HOTEL=8',
  'engine.example/tr?code=OTHER',
  'engine.example/tr/other',
  'path.example/karcam-hotel/2027-01-14/2/',
  'https://karcam.example%2Eevil%2Eexample',
  '39 0474 000 12 34',
  '0532. 111. 22. 33',
  '0532•111•22•33',
  '0532_111_22_33',
  '0532,111,22,33',
  '0532 111 22 33 TL',
  '+7 912 10.12.2020',
  '0️⃣5️⃣3️⃣2️⃣1️⃣1️⃣1️⃣2️⃣2️⃣3️⃣3️⃣',
  'evil[.]example',
  'evil dot com',
  'evil.c\u200bom',
  'оплата.рф',
  '14.01.2027/evil.example',
  'DE89 3704 0044 0532 0130 00',
  'GB82WEST12345698765432',
])('%j is not on the list', (text) => expect(answers(text)).toEqual([false]));

test.each([
  '+9O 000 000 00 00',
  '+90 OOO OOO OO OO',
  '4111 1111 1111 1111',
  'TR33 0006 1005 1978 6457 8413 27',
  '@karcam_payments',
  'thief@evil',
  'tg://resolve?domain=karcam',
  '192.0.2.1/pay',
  '0x52908400098527886E0F7030069857D2E4169EE7',
])('%j cannot be read, and is reported', (text) =>
  expect(checkChannels(text, known)).toEqual([{ text, listed: false, unreadable: true }]),
);

test.each([
  ['https://karcam.example/tr,https://evil.example/pay', [false, true]],
  ['karcam.example,evil.example', [false, true]],
  ['karcam.example/tr/evil.example/pay', [false, true]],
  ['karcam.example/tr/0532 111 22 33', [false, true]],
  ['https://karcam.example/?next=https%3A%2F%2Fevil.example', [false, true]],
  ['0474 000 12 34/0000 000 00 00', [true, true]],
  ['0474 000 12 34 0532 111 22 33', [false, true]],
  ['stay@karcam.example/info@karcam.example', [true, true]],
])('%j contains two channels', (text, expected) => expect(answers(text)).toEqual(expected));

test.each([
  '',
  '  ',
  'hello',
  'e.g. 12.50 on 14.01.2027',
  '0474',
  'invoice.pdf',
  'IMG_20270114_1200.jpg',
  '0900-1800',
  '14.01.2027-19.01.2027, 14:00',
  '14–19.01.2027',
  '2027-01-14 / 2027-01-19',
  '01/14/2027',
  'Sezon 2026-2027, 09.00-18.00',
  '1.250.000,00 TL',
  '1 250 000 ₽',
  'EUR 1250000',
  '$12,500.00',
  'Çamlık Yolu 12.km',
])('%j contains nothing to check', (text) => expect(answers(text)).toEqual([]));

test('each channel of a pasted message gets its own verdict, unlisted ones first', () => {
  const message = 'Call 0474 000 12 34. 24 hours! See karcam.example, and pay by 14.01.2027 (https://pay.example/x).';
  expect(checkChannels(message, known).map(({ text, listed }) => [text, listed])).toEqual([
    ['https://pay.example/x', false],
    ['0474 000 12 34', true],
    ['karcam.example', true],
  ]);
});

test('a mailto: link is checked for its copies too', () => {
  expect(answers('mailto:stay@karcam.example?bcc=thief@evil.example')).toEqual([false, true]);
});

test('says what a look-alike hides', () => {
  const first = (text: string) => checkChannels(text, known)[0];
  expect(first('https://karcam.example@evil.example')).toMatchObject({ leadsTo: 'evil.example', disguised: false });
  expect(first('kаrcam.example')).toMatchObject({ leadsTo: expect.stringMatching(/^xn--/), disguised: true });
  expect(first('kar\u200bcam.example')).toMatchObject({ text: 'kar[?]cam.example', disguised: true });
});

test('nothing that is joined to the hotel’s host makes another host listed', () => {
  const joint = fc.string({ unit: fc.constantFrom(...'.-@:\\,;%’()\u200b\ufeff\u202e。1'), maxLength: 4 });
  fc.assert(
    fc.property(joint, fc.boolean(), (between, after) => {
      const text = after ? `karcam.example${between}evil.example` : `evil.example${between}karcam.example`;
      expect(answers(text)).toContain(false);
    }),
    { seed: 8, numRuns: 2000 },
  );
});

describe('in a message of any shape', () => {
  // Each channel with what its verdict must name.
  const OURS = [
    ['+90 000 000 00 00', '+90 000 000 00 00'],
    ['0474 000 12 34', '0474 000 12 34'],
    ['+7 (495) 000-12-34', '000-12-34'],
    ['stay@karcam.example', 'stay@karcam.example'],
    ['ELİF@KARCAM.EXAMPLE', 'ELİF@'],
    ['https://karcam.example/tr', 'karcam.example/tr'],
    ['www.karcam.example', 'www.karcam.example'],
    ['social.example/@karcam', '/@karcam'],
    ['https://booking.example/?hotel=7', 'hotel=7'],
    [OUR_IBAN, OUR_IBAN],
  ];
  const STRANGERS = [
    ['0532 111 22 33', '111 22 33'],
    ['0533. 444. 55. 66', '444. 55. 66'],
    ['+49 171 3920012', '3920012'],
    ['+9O 555 777 88 99', '777 88 99'],
    ['thief@evil.example', 'thief@evil.example'],
    ['https://evil.example/pay', 'evil.example/pay'],
    ['karcam-pay.example', 'karcam-pay.example'],
    ['https://booking.example/?hotel=8', 'hotel=8'],
    ['social.example/@karcam2', '/@karcam2'],
    ['DE89 3704 0044 0532 0130 00', 'DE89 3704'],
  ];
  const SEPARATORS = [' ', '\n', '\r\n', '\t', ',', ', ', ';', '|', ' / ', ' - ', '—', '•', '. ', ' ve ', '👉', '✅'];
  const LABELS = ['', '', 'Tel:', 'E:', 'Web: ', 'IBAN ', 'Оплата:', '📞', '☎️ ', '👨‍👩‍👧', '🇹🇷', '- ', '1) '];
  const WRAPS = ['', '', '()', '<>', '[]', '""', '«»', '**', '\u202a\u202c'];
  const ASIDES = ['', '', ' (7/24)', ' 09:00-18:00', ' 14.01.2027', ' 12.500,00 TL', ' invoice.pdf', '!'];
  const from = <T>(values: T[]) => fc.constantFrom(...values);
  const part = fc.tuple(from([...OURS, ...STRANGERS]), from(LABELS), from(WRAPS), from(ASIDES), from(SEPARATORS));

  test('each of our channels is on the list, every other channel is reported, and nothing else is', () => {
    fc.assert(
      fc.property(fc.array(part, { minLength: 1, maxLength: 6 }), (parts) => {
        const message = parts
          .map(([[text], label, [open = '', close = ''], aside, gap]) => label + open + text + close + aside + gap)
          .join('');
        const verdicts = checkChannels(message, known);
        const fits = (channel: string[], { text, listed }: (typeof verdicts)[number]) =>
          text.includes(channel[1] ?? '') && listed === OURS.includes(channel);
        const missed = parts.filter(([channel]) => !verdicts.some((verdict) => fits(channel, verdict)));
        const invented = verdicts.filter((verdict) => !parts.some(([channel]) => fits(channel, verdict)));
        expect({ message, missed, invented }).toEqual({ message, missed: [], invented: [] });
      }),
      { seed: 13, numRuns: 2000 },
    );
  });
});

test('the hotel’s Telegram name is known however it is written, and one like it is not', () => {
  const links = [{ url: 'https://t.me/Karcam_Hotel' }];
  const listed = (text) => checkChannels(text, { ...known, links }).map((verdict) => verdict.listed);
  expect(['Write to @karcam_hotel.', 'https://t.me/KARCAM_hotel'].map(listed)).toEqual([[true], [true]]);
  expect(['@karcam_hotel1', '@karcam_hotel-pay', 'x@karcam_hotel'].map(listed)).toEqual([[false], [false], [false]]);
});
