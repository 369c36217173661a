import { TYPE, parse } from '@formatjs/icu-messageformat-parser';
import { t } from '@/editor/language';
import { EDITOR_LANGUAGES, pickLanguage } from '@/editor/languages';
import { listLeaves } from '@/lib/model/values';
import { listAreas, readArea, readCatalogue } from './catalogues';

/** The names of the arguments and tags in a message, including those inside a plural or a select. */
function placeholders(elements) {
  return elements
    .filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound)
    .flatMap(({ value, options = {}, children = [] }) => [
      value,
      ...placeholders(children),
      ...Object.values(options).flatMap((option) => placeholders(option.value)),
    ]);
}

function summarize(catalogue) {
  return Object.fromEntries(
    listLeaves(catalogue).map(({ path, value }) => [path.join('.'), [...new Set(placeholders(parse(value)))].sort()]),
  );
}

describe.each(listAreas())('the messages of %s', (area) => {
  test.each(EDITOR_LANGUAGES)('in %s have the keys and placeholders of English, and none is empty', (language) => {
    const catalogue = readArea(area, language);
    expect(summarize(catalogue)).toEqual(summarize(readArea(area, 'en')));
    expect(listLeaves(catalogue).filter(({ value }) => !value)).toEqual([]);
  });
});

test('no two areas use the same namespace', () => {
  const namespaces = listAreas().flatMap((area) => Object.keys(readArea(area, 'en')));
  expect(namespaces).toEqual(Object.keys(readCatalogue('en')));
});

test('a compiled message has its placeholders filled in', () => {
  expect(t('app.title', { screen: 'Today', hotel: 'Lodge' })).toBe('Today · Lodge');
});

test('the language is the first one asked for that the editor speaks, or else English', () => {
  expect(pickLanguage(['', 'fr-FR', 'de-AT', 'tr'])).toBe('de');
  expect(pickLanguage(['fr', 'ka'])).toBe('en');
});
