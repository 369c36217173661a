import { isMeaningful, joinHyphenated, type Entry, type Language, type Token } from './language';
import { partTopicKey, topicKey } from './query';
import { CELL_BREAK, LINE_BREAK, withoutColumns, type Section } from './types';

const CURRENCY = String.raw`[\p{Sc}%]|\b(?:TL|CHF|EUR|USD|TRY|RUB|[Ee]uro|zł|Kč|kr)|руб`;
/** A line that states a price, a reduction or a time answers "how much" or "when", though it has no word for either. */
const FACT_PATTERNS = {
  price: new RegExp(String.raw`(?:${CURRENCY})\s?\d|\d\s?(?:${CURRENCY})`, 'u'),
  temperature: /°/,
  hours: /\d[:.][0-5][05](?!\d)|\d\s?(?:Uhr|[ap]\.?m\b)|\b(?:[ad]a?lle|ore) \d/u,
};
/** A list item of up to this many words is the name of something, as a row's first cell is. */
const MAX_NAME_WORDS = 4;

/** The terms and topic keys of a text. */
export type Keys = Set<string>;

export interface IndexedLine {
  text: string;
  keys: Keys;
  /** The keys of what the line is about, such as "Sauna" in a row of opening hours. */
  nameKeys?: Keys;
}

export interface IndexedSection {
  section: Section;
  /** The title and the label, each with the number of its words that carry meaning. */
  titles: { keys: Keys; length: number }[];
  /** The names of the page and of the section around this one. */
  context: Keys;
  lines: IndexedLine[];
  /** The keys of all of these. */
  keys: Keys;
}

export function getTokenKeys({ entry, topics, partTopics }: Token): string[] {
  return [entry.term, ...topics.map(topicKey), ...partTopics.map(partTopicKey)];
}

/** It adds every word that it reads to `siteWords`. */
export function indexSection(section: Section, language: Language, siteWords: Set<Entry>): IndexedSection {
  const allKeys: Keys = new Set();

  function read(text: string): { tokens: Token[]; keys: Keys } {
    const tokens = language.analyze(text);
    const keys: Keys = new Set();
    for (const [index, token] of tokens.entries()) {
      siteWords.add(token.entry);
      for (const key of getTokenKeys(token)) keys.add(key);
      const joined = joinHyphenated(text, token, tokens[index + 1]);
      if (!joined) continue;
      siteWords.add(language.getEntry(joined));
      keys.add(language.getEntry(joined).term);
    }
    for (const [topic, pattern] of Object.entries(FACT_PATTERNS)) if (pattern.test(text)) keys.add(topicKey(topic));
    for (const key of keys) allKeys.add(key);
    return { tokens, keys };
  }

  function readTitle(text: string): IndexedSection['titles'][number] {
    const { tokens, keys } = read(text);
    return { keys, length: tokens.filter(isMeaningful).length };
  }

  function readLine(line: string): IndexedLine {
    const text = withoutColumns(line);
    const { tokens, keys } = read(text);
    const nameEnd = text.includes(CELL_BREAK) ? text.indexOf(CELL_BREAK) : text.length;
    const name = tokens.filter(({ end }) => end <= nameEnd);
    return {
      text: line,
      keys,
      nameKeys: name.length <= MAX_NAME_WORDS ? new Set(name.flatMap(getTokenKeys)) : undefined,
    };
  }

  const { title, label, within = '', page, opensPage, text } = section;
  return {
    section,
    titles: [title, label, opensPage && page].flatMap((name) => (name ? readTitle(name) : [])),
    context: read(title === page ? '' : `${page}. ${within}`).keys,
    lines: text.split(LINE_BREAK).map(readLine),
    keys: allKeys,
  };
}
