import { composeMessage, isTooLarge, mailtoHref } from './message';

const fields = {
  name: ' Ada\r\nBcc: x ',
  email: 'ada@mail.example',
  phone: '+1 2',
  subject: 'A & B?',
  message: 'a\nb\n',
};

test('folds the details into six variables, and keeps header fields on one line', () => {
  const details: [string, string][] = [
    ['Guests', '120'],
    ['Rooms', ' '],
  ];
  expect(composeMessage('Hotel', { ...fields, other: 'x' }, details)).toEqual({
    from_site: 'Hotel',
    from_name: 'Ada Bcc: x',
    from_email: 'ada@mail.example',
    from_phone: '+1 2',
    from_subject: 'A & B?',
    from_message: 'Guests: 120\n\na\nb',
  });
});

test('measures the size in bytes', () => {
  expect(isTooLarge(composeMessage('Hotel', { message: 'z'.repeat(30_000) }, []))).toBe(false);
  expect(isTooLarge(composeMessage('Hotel', { message: 'я'.repeat(30_000) }, []))).toBe(true);
});

test('a mailto: link encodes the text', () => {
  const href = mailtoHref('a@b.example', composeMessage('Hotel', { ...fields, message: '&bcc=x #1\n\ud83d' }, []));
  expect(href).not.toMatch(/[+ #]/);
  expect(Object.fromEntries(new URL(href).searchParams)).toEqual({
    subject: 'A & B?',
    body: '&bcc=x #1\r\n\ufffd\r\n\r\nAda Bcc: x\r\n+1 2\r\nada@mail.example',
  });
});
