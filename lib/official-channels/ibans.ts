import { countrySpecs, friendlyFormatIBAN, isValidIBAN } from 'ibantools';
import { TAKEN } from './text';
import type { Finder } from './types';

/** In lower case and before a space, two letters are a word: "no 90 …". */
const START = /[A-Za-z]{2}\d\d|[A-Z]{2} \d\d/g;
const SIGN = /[a-z\d]/gi;
/** The shape of a mistyped or shortened one. */
const IBAN_SHAPE = /^[A-Z]{2}\d\d(?:[ -]?[A-Z]{4})?(?:[ -]?\d){11,}/;

/** The text's start, up to as many letters and digits as an IBAN of its country has. */
function candidateIn(text: string): string {
  const length = countrySpecs[text.slice(0, 2).toUpperCase()]?.chars;
  const last = length && [...text.slice(0, length * 4).matchAll(SIGN)].slice(0, length).at(-1);
  return last ? text.slice(0, last.index + 1) : '';
}

function compact(iban: string): string {
  return iban.replace(/[^a-z\d]/gi, '').toUpperCase();
}

export const findIbans: Finder = (text, { ibans }, report) => {
  let rest = '';
  let from = 0;
  for (const { index } of text.matchAll(START)) {
    if (index < from) continue;
    const candidate = candidateIn(text.slice(index));
    const iban = compact(candidate);
    const valid = isValidIBAN(iban);
    const found = valid ? candidate : IBAN_SHAPE.exec(candidate)?.[0];
    if (!found) continue;
    if (valid) report({ text: friendlyFormatIBAN(iban) ?? iban, listed: ibans.map(compact).includes(iban) });
    else report({ text: found, listed: false, unreadable: true });
    rest += text.slice(from, index) + TAKEN;
    from = index + found.length;
  }
  return rest + text.slice(from);
};
