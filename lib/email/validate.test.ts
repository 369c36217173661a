import { asciiAddress, validateEmail, isPhone, readCount } from './validate';

test.each([
  ['ayse@gmail', { kind: 'emailEnding' }],
  ['ayse@gmail.c', { kind: 'emailEnding' }],
  ['ayşe@mail.example', { kind: 'emailSign', sign: 'ş' }],
  ['ays\u0327e@mail.example', { kind: 'emailSign', sign: 'ş' }],
  ['иван@почта.example', { kind: 'emailSign', sign: 'и' }],
  ['ayse@gmail,com', { kind: 'emailSign', sign: ',' }],
  ['ayse@mail.example/x', { kind: 'emailSign', sign: '/' }],
  ['ayse @mail.example', { kind: 'emailSpace' }],
  ...[
    'ayse',
    '@mail.example',
    'a@b@mail.example',
    'ayse.@mail.example',
    'ayse@mail..example',
    'ayse@mail.example.',
  ].map((address): [string, object] => [address, { kind: 'email' }]),
])('%j is rejected with the right error', (address, error) => expect(validateEmail(address)).toEqual(error));

test.each([
  ["O'Brien+ski@Mail.Example", "O'Brien+ski@mail.example"],
  ['jan@müller.example', 'jan@xn--mller-kva.example'],
  ['ivan@почта.рф', 'ivan@xn--80a1acny.xn--p1ai'],
  ['AYSE@MAİL.EXAMPLE', 'AYSE@mail.example'],
  ['\u202aayse@mail.example\u202c', 'ayse@mail.example'],
])('%j is sent as %j', (address, sent) => {
  expect([validateEmail(address), asciiAddress(address)]).toEqual([undefined, sent]);
});

test('a phone number needs its digits, and may have a note', () => {
  expect(['yok', '-', '12345'].filter(isPhone)).toEqual([]);
  expect(['413 40 50', '+7 (912) 000-12-34 (WhatsApp)'].every(isPhone)).toBe(true);
});

test.each([
  ['150', [150]],
  ['150-200', [150, 200]],
  ['800 – 1.200', [800, 1200]],
  ['1.200', [1200]],
  ['1,200', [1200]],
  ['1\u202f200', [1200]],
  ['١٢٠', [120]],
  ['۱٬۲۰۰', [1200]],
  ['\u200f٣٠-٥٠', [30, 50]],
  ['１２０人', [120]],
  ['150 kişi', [150]],
  ['150kişi', [150]],
  ['yaklaşık 40', [40]],
  ['40’a yakın', [40]],
  ['ca. 1.200 Gäste', [1200]],
  ['~40', [40]],
  ['100+', [100]],
  ['от 30 до 50 человек', [30, 50]],
  ['80 adults, 20 children', [20, 80]],
  ...['١٫٥', 'about 1.5', '14/01/2027', '1e3', '1.5', '-3', '0x10', '1-2-3', 'many', '12.00'].map(
    (text): [string, undefined] => [text, undefined],
  ),
])('the count %j is %j', (text, count) => expect(readCount(text)?.numbers).toEqual(count));
