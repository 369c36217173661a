import { FACT_NAMES } from '@/lib/model/facts';
import type { Taken, Told } from './judge-row';
import { comparableLength, placeholdersOf, withoutComments } from './text-shape';

/** No language says the same in less than this share of another's length. */
const SHORTEST_SHARE = 0.5;
/** Below this length, a translation's length says little. */
const LONG_TEXT = 200;

const countOf =
  (pattern: RegExp) =>
  (text: string): number =>
    withoutComments(text).match(pattern)?.length ?? 0;

/** The parts of a Markdown text that a translation has as many of. */
const PARTS = {
  headings: countOf(/^#{2,}\s+\S/gm),
  'links and pictures': countOf(/\]\(/g),
};

/** The translation that the site has may differ from its source on purpose, so a new one need only match the lesser. */
function expected({ text }: Taken, measure: (text: string) => number): number {
  return Math.min(measure(text.source), text.translation ? measure(text.translation) : Infinity);
}

export function isMuchShorter(row: Taken): boolean {
  const length = expected(row, comparableLength);
  return length >= LONG_TEXT && comparableLength(row.translation) < length * SHORTEST_SHARE;
}

function lostPlaceholders(row: Taken): Told[] {
  // The checks of the site already find what an interface text loses of the code's own placeholders.
  const isOurs = (slot: string): boolean => !row.text.place.path || FACT_NAMES.some((name) => slot === `{${name}}`);
  return placeholdersOf(row.text.source)
    .filter(isOurs)
    .filter((slot) => {
      const has = (text: string): number => Number(placeholdersOf(text).includes(slot));
      return has(row.translation) < expected(row, has);
    })
    .map((slot) => [`${slot} is missing, which the source text has.`, 'Put it back as it is written there.']);
}

function lostMarkdown(row: Taken): Told[] {
  const fix = 'Translate the whole text. To shorten it on purpose, do so in the editor.';
  if (isMuchShorter(row)) return [['The translation is cut short: it is less than half as long as its source.', fix]];
  const paragraphs = countOf(/^\s*\S.*$/gm);
  if (paragraphs(row.translation) <= 2 && expected(row, paragraphs) > 3) {
    return [['The translation is cut short: it ends after its first lines.', fix]];
  }
  return Object.entries(PARTS)
    .filter(([, count]) => count(row.translation) < expected(row, count))
    .map(([name, count]) => [
      `The translation has ${count(row.translation)} of its source’s ${count(row.text.source)} ${name}.`,
      fix,
    ]);
}

/** What a changed translation has lost of its source. */
export function lostParts(row: Taken): Told[] {
  return [...(row.text.place.path ? [] : lostMarkdown(row)), ...lostPlaceholders(row)];
}
