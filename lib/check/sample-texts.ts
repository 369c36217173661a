import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { getInterfaceMessages } from '@/i18n/interface';
import { confirmedContent } from '@/lib/model/content-types/confirmed';
import { COPY_KEYS } from '@/lib/model/message-keys';
import { photoKey } from '@/lib/model/photo-names';
import { groupBy, valueAt } from '@/lib/model/values';
import type { ReadContent } from '@/lib/parse/read-content';
import { getTextKey, listPassages, type Passage } from './passages';
import table from './sample-texts.json' with { type: 'json' };

/** A text with its id, which stays the same wherever the text moves. */
export type MarkedPassage = Passage & { id: string };

/** One of the sample's texts, in each language that still has it. The English one comes first. */
export type SampleText = [MarkedPassage, ...MarkedPassage[]];

/** The ids of every text that any release's sample has had. `npm run sample-texts` adds to them. */
export const SAMPLE_IDS = new Set(table.flatMap((row: string) => row.split(' ')));

/** A shorter text, such as "Double room", can match the sample's by coincidence. */
const FEWEST_OWN_WORDS = 6;

const hashText = (text: string): string =>
  bytesToHex(sha256(utf8ToBytes(text.normalize('NFC').replace(/\s+/g, ' ').trim()))).slice(0, 8);

function isAboutHotel({ kind, file, path = [], text, language = '' }: Passage): boolean {
  if (kind === 'fact' || !/\p{L}/u.test(text.replace(/\{\w+\}|<!--.*-->/g, ''))) return false;
  // An interface message is true of any hotel, also where a hotel's file repeats it.
  return (
    !file.startsWith('messages/') ||
    (COPY_KEYS.has(path.join('.')) && text !== valueAt(getInterfaceMessages(language), path))
  );
}

/** Every text that describes the hotel: entries, alt texts, page copy, and each line of Markdown. */
export function hotelTexts(content: ReadContent): MarkedPassage[] {
  return listPassages(content)
    .filter(isAboutHotel)
    .map((passage) => ({ ...passage, id: hashText(passage.text) }));
}

/** The sample's texts that the site still shows, without those whose ids are given. */
export function sampleTexts(content: ReadContent, confirmed: object = {}): SampleText[] {
  const startedBlank = content.find(confirmedContent)?.startedBlank;
  const unchanged = hotelTexts(content)
    .filter(({ id }) => SAMPLE_IDS.has(id) && !(id in confirmed))
    .filter(({ text }) => !startedBlank || text.split(' ').length >= FEWEST_OWN_WORDS)
    .sort((a, b) => Number(b.language === 'en') - Number(a.language === 'en'));
  return groupBy(unchanged, getTextKey);
}

/** The sample's texts that the site still shows and that the hotel has not confirmed. */
export function unchangedTexts(content: ReadContent): SampleText[] {
  return sampleTexts(content, content.find(confirmedContent)?.texts);
}

/** Whether a passage is the alt text of one of these pictures. */
export function describesPicture({ entries }: ReadContent, { file, path = [] }: Passage, pictures: string[]): boolean {
  const { written } = entries.find((entry) => entry.file === file) ?? {};
  const src = path.at(-2) === 'alt' && valueAt(written, [...path.slice(0, -2), 'src']);
  return typeof src === 'string' && pictures.some((picture) => photoKey(picture) === photoKey(src));
}

const EXCERPT_LENGTH = 60;

/** The start of a text, which identifies it for a person in a list and in confirmed.json. */
export function excerpt(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH - 1).trimEnd()}…` : line;
}
