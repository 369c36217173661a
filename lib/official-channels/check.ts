import { findAddresses, whatsAppNumber } from './addresses';
import { findIbans } from './ibans';
import { findPhones } from './phones';
import { normalizePaste, showInvisible, REMOVED } from './text';
import type { Finder, KnownChannels, Verdict } from './types';

/** The rest of a line after U+202E is displayed backwards, so the guest does not see the real text. */
const findReversed: Finder = (text, _, report) =>
  text.replace(/\u202e[^\n]*/g, (line) => {
    report({ text: showInvisible(line), listed: false, disguised: true });
    return REMOVED;
  });

/** Phone numbers come last, because IBANs and addresses contain digits too. */
const FINDERS = [findReversed, findIbans, findAddresses, findPhones];

/** The sort order: unlisted channels come first, then listed ones, then doubtful ones. */
function getRank({ listed, doubtful }: Verdict): number {
  if (doubtful) return 2;
  return listed ? 1 : 0;
}

/** Checks each phone number, e-mail address, URL and IBAN in a pasted text against the hotel's channels. */
export function checkChannels(pasted: string, channels: KnownChannels): Verdict[] {
  const whatsAppNumbers = channels.links.flatMap(({ url }) => whatsAppNumber(url) ?? []);
  const known = { ...channels, phones: [...channels.phones, ...whatsAppNumbers] };
  const verdicts = new Map<string, Verdict>();
  const report = (verdict: Verdict): void => void verdicts.set(`${getRank(verdict)} ${verdict.text}`, verdict);
  let remaining = normalizePaste(pasted);
  for (const find of FINDERS) remaining = find(remaining, known, report);
  const position = ({ text }: Verdict): number => pasted.indexOf(text);
  return [...verdicts.values()].sort((a, b) => getRank(a) - getRank(b) || position(a) - position(b));
}
