// Merges two people's insertions, removals and moves in one list.
import isEqual from 'fast-deep-equal';
import { isRecord } from '@/lib/model/values';
import { getIdentity, matchItems } from './match-items';

/** A value as it was when I began, as I have changed it, and as it has been saved since. */
export interface Versions<Value = unknown> {
  base: Value;
  mine: Value;
  theirs: Value;
}

export interface ListRules {
  /** Whether an item can be edited. One that cannot, such as a choice, is only ever added or removed. */
  canChange(item: unknown): boolean;
  /** Returns undefined to leave the item out. `index` is its position in my list, if it is there. */
  mergeItem(versions: Versions, index: number | undefined): unknown;
  /** Decides between two different new orders of the same items. */
  prefersTheirOrder(versions: Versions<unknown[]>): boolean;
}

/** One item in each of the three lists. It is undefined in a list that lacks it. */
type Row = Versions;

function isSameNewItem(mine: unknown, theirs: unknown): boolean {
  if (getIdentity(mine) !== undefined) return getIdentity(mine) === getIdentity(theirs);
  // A new item gets its id only when it is saved.
  const withTheirId = isRecord(mine) && isRecord(theirs) && theirs.id ? { ...mine, id: theirs.id } : mine;
  return isEqual(withTheirId, theirs);
}

/** Turns the lists into lists of rows, in which the same item is the same object. */
function toRows({ base, mine, theirs }: Versions<unknown[]>, { canChange }: ListRules): Versions<Row[]> {
  const createRow = (item?: unknown): Row => ({ base: item, mine: undefined, theirs: undefined });
  const baseRows = base.map((item) => createRow(item));
  const theirRows = matchItems(base, theirs, canChange).map((oldIndex, index) =>
    Object.assign(baseRows[oldIndex ?? -1] ?? createRow(), { theirs: theirs[index] }),
  );
  const findAddedByBoth = (item: unknown): Row | undefined =>
    theirRows.find((row) => row.base === undefined && row.mine === undefined && isSameNewItem(item, row.theirs));
  const myRows = matchItems(base, mine, canChange).map((oldIndex, index) =>
    Object.assign(baseRows[oldIndex ?? -1] ?? findAddedByBoth(mine[index]) ?? createRow(), { mine: mine[index] }),
  );
  return { base: baseRows, mine: myRows, theirs: theirRows };
}

/** Adds the rows that only `others` has. Each follows the row that it followed there, or stays at the end. */
function insertMissing(rows: Row[], others: Row[]): Row[] {
  const result = [...rows];
  const lastShared = others.findLastIndex((row) => rows.includes(row));
  let position = 0;
  for (const [index, row] of others.entries()) {
    if (rows.includes(row)) position = result.indexOf(row) + 1;
    else if (index > lastShared) result.push(row);
    else result.splice(position++, 0, row);
  }
  return result;
}

function orderRows(rows: Versions<Row[]>, rules: ListRules): Row[] {
  const isInAll = ({ base, mine, theirs }: Row): boolean => ![base, mine, theirs].includes(undefined);
  const base = rows.base.filter(isInAll);
  const mine = rows.mine.filter(isInAll);
  const theirs = rows.theirs.filter(isInAll);
  const isSameOrder = (a: Row[], b: Row[]): boolean => a.every((row, index) => row === b[index]);

  function keepsTheirOrder(): boolean {
    if (isSameOrder(base, mine) || isSameOrder(mine, theirs)) return true;
    if (isSameOrder(base, theirs)) return false;
    const toItems = (list: Row[]): unknown[] => list.map((row) => row.base);
    return rules.prefersTheirOrder({ base: toItems(base), mine: toItems(mine), theirs: toItems(theirs) });
  }
  return keepsTheirOrder() ? insertMissing(rows.theirs, rows.mine) : insertMissing(rows.mine, rows.theirs);
}

export function mergeList(versions: Versions<unknown[]>, rules: ListRules): unknown[] {
  const rows = toRows(versions, rules);
  return orderRows(rows, rules)
    .map((row) => rules.mergeItem(row, row.mine === undefined ? undefined : rows.mine.indexOf(row)))
    .filter((item) => item !== undefined);
}
