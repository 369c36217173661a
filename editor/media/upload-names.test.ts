import { toStem } from './upload-names';

test.each([
  ['Düğün Menüsü.pdf', 'tr', 'dugun-menusu'],
  ['İTFAİYE Raporu.PDF', 'tr', 'itfaiye-raporu'],
  ['Menü für Gäste.pdf', 'de', 'menue-fuer-gaeste'],
  ['Меню.pdf', 'ru', 'menyu'],
  ['....pdf', 'en', 'file'],
])('%s is named in %s as %s', (name, language, stem) => {
  expect(toStem(name, language)).toBe(stem);
  expect(toStem(name.normalize('NFD'), language)).toBe(stem);
});
