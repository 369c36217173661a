import { testExport } from './support/export-rules';
import { allPages, textOf } from './support/pages';
import { expect, test } from './support/test';

testExport();

/** What the sample hotel has and this one never mentions, in each language. */
const CLAIMS = {
  tr: /karçam|kars|spa|hamam|gondol|köy|orman|tren|demiryol/,
  en: /karçam|kars|spa|hamam|gondola|village|forest|pine|train|railway/,
  de: /karçam|kars|spa|hamam|gondel|dorf|wald|kiefer|zug|eisenbahn/,
  ru: /karçam|карс|спа|хаммам|гондол|деревн|лес|сосн|поезд/,
};

test('with no page copy at all, the product claims nothing of the hotel', () => {
  const found = allPages().flatMap(({ locale, href }) => {
    const claim = new RegExp(`(?<!\\p{L})(?!(spa|спа|zug)\\p{L}|поездк)(${CLAIMS[locale].source}).{0,30}`, 'giu');
    return (
      textOf(href)
        .match(claim)
        ?.map((text) => `${href}: ${text}`) ?? []
    );
  });
  expect(found).toEqual([]);
});
