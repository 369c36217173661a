import { countrySpecs, friendlyFormatIBAN, isValidIBAN } from 'ibantools';
import { REMOVED } from './text';
import type { Finder } from './types';

/** A country code and check digits. With a space between them, lower-case letters are a word, as in "no 90 …". */
const IBAN_START = /[A-Za-z]{2}\d\d|[A-Z]{2} \d\d/g;
const ALPHANUMERIC = /[a-z\d]/gi;
/** Also matches a mistyped or shortened IBAN. */
const IBAN_SHAPE = /^[A-Z]{2}\d\d(?:[ -]?[A-Z]{4})?(?:[ -]?\d){11,}/;

/** The start of the text, up to as many letters and digits as an IBAN of that country has. */
function readCandidate(text: string): string {
  const length = countrySpecs[text.slice(0, 2).toUpperCase()]?.chars;
  const last = length && [...text.slice(0, length * 4).matchAll(ALPHANUMERIC)].slice(0, length).at(-1);
  return last ? text.slice(0, last.index + 1) : '';
}

function compact(iban: string): string {
  return iban.replace(/[^a-z\d]/gi, '').toUpperCase();
}

export const findIbans: Finder = (text, { ibans }, report) => {
  let rest = '';
  let from = 0;
  for (const { index } of text.matchAll(IBAN_START)) {
    if (index < from) continue;
    const candidate = readCandidate(text.slice(index));
    const iban = compact(candidate);
    const isValid = isValidIBAN(iban);
    const found = isValid ? candidate : IBAN_SHAPE.exec(candidate)?.[0];
    if (!found) continue;
    if (isValid) report({ text: friendlyFormatIBAN(iban) ?? iban, listed: ibans.map(compact).includes(iban) });
    else report({ text: found, listed: false, unreadable: true });
    rest += text.slice(from, index) + REMOVED;
    from = index + found.length;
  }
  return rest + text.slice(from);
};
