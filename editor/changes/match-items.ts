// Recognises the items of a list, or the paragraphs of a text, after someone has moved or edited them.
import isEqual from 'fast-deep-equal';
import { diffIndices } from 'node-diff3';
import { isRecord, listLeaves } from '@/lib/model/values';

/** The share of its fields or words that an item must keep to be recognised by them. */
const MIN_SIMILARITY = 0.5;

/** What names an item, whatever else changes in it: its id, or a photo's file. */
export function getIdentity(item: unknown): unknown {
  return isRecord(item) ? (item.id ?? item.src) : undefined;
}

function listFeatures(item: unknown): string[] {
  if (typeof item === 'string') return item.split(/\s+/);
  return listLeaves(item).map((leaf) => JSON.stringify(leaf));
}

function measureSimilarity(before: unknown, after: unknown): number {
  const features = listFeatures(before);
  const remaining = new Set(listFeatures(after));
  return features.filter((feature) => remaining.has(feature)).length / Math.max(features.length, 1);
}

/** Whether so little of an item is left that it may as well be another item in the same place. */
export function isRewritten(before: unknown, after: unknown): boolean {
  return getIdentity(before) === undefined && measureSimilarity(before, after) < MIN_SIMILARITY;
}

/** Pairs the items that a diff finds unchanged, which keeps repeated items in their order. */
export function matchUnchanged(before: string[], after: string[]): (number | undefined)[] {
  const matches: (number | undefined)[] = before.map((_, index) => index);
  for (const { buffer1, buffer2 } of diffIndices(before, after).toReversed()) {
    matches.splice(buffer1[0], buffer1[1], ...Array<undefined>(buffer2[1]).fill(undefined));
  }
  return matches;
}

/**
 * For each item of `after`, finds the index that it had in `before`. A new item has none.
 * An item for which `canChange` is false is recognised only if it is unchanged.
 */
export function matchItems(
  before: unknown[],
  after: unknown[],
  canChange: (item: unknown) => boolean,
): (number | undefined)[] {
  const toText = (item: unknown): string => JSON.stringify(item);
  const matches = matchUnchanged(before.map(toText), after.map(toText));
  const unmatched = new Set([...before.keys()].filter((index) => !matches.includes(index)));

  /** Pairs the remaining items that have a positive score, the highest first. */
  function matchBy(score: (oldIndex: number, index: number) => number | boolean): void {
    const open = [...after.keys()].filter((index) => matches[index] === undefined);
    const pairs = open.flatMap((index) =>
      [...unmatched].map((oldIndex) => ({ index, oldIndex, score: Number(score(oldIndex, index)) })),
    );
    for (const { index, oldIndex } of pairs.filter((pair) => pair.score > 0).sort((a, b) => b.score - a.score)) {
      if (matches[index] === undefined && unmatched.delete(oldIndex)) matches[index] = oldIndex;
    }
  }

  function mayBeEdited(oldIndex: number, index: number): boolean {
    return getIdentity(before[oldIndex]) === undefined && canChange(before[oldIndex]) && canChange(after[index]);
  }

  /** Where an item would have been, counting from the nearest recognised item before it. */
  function findOldPosition(index: number): number {
    return index < 0 ? -1 : (matches[index] ?? findOldPosition(index - 1) + 1);
  }

  matchBy((oldIndex, index) => isEqual(before[oldIndex], after[index]));
  matchBy((oldIndex, index) => {
    const identity = getIdentity(after[index]);
    return identity !== undefined && identity === getIdentity(before[oldIndex]);
  });
  matchBy((oldIndex, index) => {
    const similarity = mayBeEdited(oldIndex, index) ? measureSimilarity(before[oldIndex], after[index]) : 0;
    return similarity >= MIN_SIMILARITY && similarity;
  });
  matchBy((oldIndex, index) => mayBeEdited(oldIndex, index) && oldIndex === findOldPosition(index));
  return matches;
}
