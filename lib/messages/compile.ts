import compile from '@eloqnt/icu-minify/compile';
import { FACT_PLACEHOLDER, type Facts } from '@/lib/model/facts';
import { escapeApostrophes } from '@/lib/parse/apostrophes';

/** A private-use character that marks a fact's placeholder. Facts are filled in after parsing, so they stay plain text. */
const MARK = '\uE000';
const MARKED_FACT = new RegExp(`${MARK}(\\w+)${MARK}`, 'g');

/** Compiles an ICU message to the form that next-intl formats without a parser, with the hotel's facts filled in. */
export function compileMessage(message: string, facts: Facts): unknown {
  const compiled = compile(escapeApostrophes(message).replace(FACT_PLACEHOLDER, `${MARK}$1${MARK}`));
  return JSON.parse(JSON.stringify(compiled), (_, value: unknown) =>
    typeof value === 'string' ? value.replace(MARKED_FACT, (_mark, name: keyof Facts) => facts[name] ?? '') : value,
  );
}
