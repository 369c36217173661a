import { inAllLanguages, scratchSite } from '@/e2e/support/scratch-site';
import { checkSnapshot } from '@/lib/check';
import { faqContent } from '@/lib/model/content-types/faq';
import { getContent, getLanguages } from '@/lib/source/content';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { withDraftLanguages } from './draft-languages';

let site;
beforeEach(() => (site = scratchSite()));
afterEach(() => site.discard());

const text = inAllLanguages('Dogs?');
const translated = { id: 'dogs', title: text, text };
const untranslated = { id: 'cats', title: text, text: { tr: 'Evet.' } };
const codes = (diagnostics) => diagnostics.map(({ code }) => code);

function check(...questions) {
  site.write('content/faq.json', JSON.stringify({ questions }));
  return checkSnapshot(readSnapshot());
}
const shownIds = () =>
  getContent()
    .find(faqContent)
    .questions.map(({ id }) => id);

test('a marked item stays off the site until it has every language, and then appears by itself', () => {
  const { errors, warnings } = check({ ...untranslated, waitsForTranslation: true }, translated);
  expect(errors).toEqual([]);
  expect(warnings).toContainEqual(expect.objectContaining({ code: 'itemWaits', path: ['questions', 0] }));
  expect(shownIds()).toEqual(['dogs']);
  check({ ...untranslated, text, waitsForTranslation: true }, translated);
  expect(shownIds()).toEqual(['cats', 'dogs']);
});

test('an item without the mark, or the only one of its list, is still an error', () => {
  expect(codes(check(untranslated, translated).errors)).toContain('missingTranslation');
  expect(codes(check({ ...untranslated, waitsForTranslation: true }).errors)).toContain('missingTranslation');
});

test('a draft language is not on the site and is not checked, but translators see its gaps', () => {
  const before = checkSnapshot(readSnapshot());
  site.set('content/site.json', 'draftLanguages', ['fr']);
  site.write('messages/fr.json', '{}');
  const { errors, warnings } = checkSnapshot(readSnapshot());
  expect([errors, codes(warnings)]).toEqual([[], codes(before.warnings)]);
  expect(getLanguages()).not.toContain('fr');
  expect(codes(checkSnapshot(withDraftLanguages(readSnapshot())).warnings)).toContain('defaultLanguageFallback');
});
