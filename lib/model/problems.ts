import { distance } from 'fastest-levenshtein';
import type { ProblemWording } from '@/i18n/problems/en';

export type KeyPath = readonly (string | number)[];

export interface Place {
  file: string;
  /** The keys that lead to a value in JSON or front matter. */
  path?: KeyPath;
  line?: number;
}

export type ProblemCode = keyof ProblemWording;

/** Something a hotel has to put right, as data. i18n/problems puts it into words. */
export interface Problem extends Place {
  code: ProblemCode;
  arguments: Record<string, unknown>;
}

export interface Findings {
  /** These stop a build. */
  errors: Problem[];
  warnings: Problem[];
}

export function problem<Code extends ProblemCode>(
  code: Code,
  { file, path, line }: Place,
  ...[values]: Parameters<ProblemWording[Code]>
): Problem {
  return { code, file, path, line, arguments: { ...values } };
}

export function formatPath(path: KeyPath = []): string {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`));
  return parts.join('').replace(/^\./, '');
}

const MOST_SLIPS = 3;

/** The known word that a written one is probably a slip for. */
export function nearest(written: string, known: Iterable<string>): string | undefined {
  const allowed = Math.min(MOST_SLIPS, Math.ceil(written.length / 3));
  return [...known]
    .filter((word) => Math.abs(word.length - written.length) <= allowed)
    .map((word) => ({ word, slips: distance(written.toLowerCase(), word.toLowerCase()) }))
    .filter(({ slips }) => slips <= allowed)
    .sort((a, b) => a.slips - b.slips)[0]?.word;
}
