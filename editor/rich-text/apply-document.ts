import type { Node } from '@tiptap/pm/model';
import type { Transaction } from '@tiptap/pm/state';
import { diffIndices } from 'node-diff3';

/** Replaces only the part of a block that differs, so that a caret elsewhere in the block stays where it is. */
function patchBlock(transaction: Transaction, position: number, old: Node, next: Node): void {
  const start = old.content.findDiffStart(next.content);
  const end = old.content.findDiffEnd(next.content);
  if (old.sameMarkup(next) && start !== null && end) {
    // The common start and the common end overlap where a letter or a word is repeated.
    const overlap = Math.max(0, start - Math.min(end.a, end.b));
    transaction.replace(position + 1 + start, position + 1 + end.a + overlap, next.slice(start, end.b + overlap));
  }
  const patched = transaction.doc.nodeAt(position);
  if (patched && !patched.eq(next)) transaction.replaceWith(position, position + patched.nodeSize, next);
}

/** Empty paragraphs are not stored, so a text from outside never has them. The caret may be waiting in one. */
function listBlocks(document: Node): { node: Node; position: number }[] {
  const blocks: { node: Node; position: number }[] = [];
  document.forEach((node, position) => {
    if (node.type.name !== 'paragraph' || node.childCount > 0) blocks.push({ node, position });
  });
  return blocks;
}

/** Changes the transaction's document into `next`, and leaves the blocks that they share untouched. */
export function applyDocument(transaction: Transaction, next: Node): void {
  const oldBlocks = listBlocks(transaction.doc);
  const nextNodes = listBlocks(next).map(({ node }) => node);
  const toKey = (node: Node): string => JSON.stringify(node);
  const changes = diffIndices(
    oldBlocks.map(({ node }) => toKey(node)),
    nextNodes.map(toKey),
  );
  // Working from the end keeps the earlier positions valid.
  for (const { buffer1, buffer2 } of changes.reverse()) {
    const [oldIndex, oldCount] = buffer1;
    const [nextIndex, nextCount] = buffer2;
    const removed = oldBlocks.slice(oldIndex, oldIndex + oldCount);
    const added = nextNodes.slice(nextIndex, nextIndex + nextCount);
    const before = oldBlocks[oldIndex + oldCount - 1];
    if (nextCount > oldCount)
      transaction.insert(before ? before.position + before.node.nodeSize : 0, added.slice(oldCount));
    for (const [index, { node, position }] of [...removed.entries()].reverse()) {
      const replacement = added[index];
      if (replacement) patchBlock(transaction, position, node, replacement);
      else transaction.delete(position, position + node.nodeSize);
    }
  }
}
