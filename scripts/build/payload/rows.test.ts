import { extractPayload } from './extract';
import { formatRow, parseRows } from './rows';

const push = (segment) => `<script>self.__next_f.push(${JSON.stringify(segment)})</script>`;

test('a payload is joined from its scripts, which leave the page', () => {
  const start = '<script>(self.__next_f=self.__next_f||[]).push([0])</script>';
  const page = `<p>a</p><script>own()</script>${start}${push([1, '0:"a)'])}${push([1, 'b"\n'])}</body>`;
  expect(extractPayload(page)).toEqual({ html: '<p>a</p><script>own()</script></body>', payload: '0:"a)b"\n' });
});

test('a page that Next has written in another way fails the build', () => {
  expect(() => extractPayload('<p>a</p>')).toThrow('no payload');
  expect(() => extractPayload(push([3, 'AAAA']))).toThrow('type 3');
  expect(() => parseRows('0:[1]\n1:[2')).toThrow('incomplete row at byte 6');
});

test('values, imports and hints are written as they were read', () => {
  const payload = '1:I[7,[],"Form"]\n:HL["/a.css","style"]\n2:null\n0:["$","p",null,{"children":"Grüße"}]\n';
  expect(parseRows(payload).map(formatRow).join('')).toBe(payload);
});

test('a long text is measured in bytes, and does not become a reference', () => {
  expect(parseRows('1:T6,$1\nşa0:"$1"\n')).toEqual([
    { id: '1', value: '$$1\nşa' },
    { id: '0', value: '$1' },
  ]);
});
