import type { JSONContent } from '@tiptap/core';
import type { Node, Schema } from '@tiptap/pm/model';
import { lexBlocks } from '@/lib/parse/markdown-lexer';
import { prepareMarkdown } from '@/lib/parse/markdown-prepare';
import { readDocument, type SourceDocument } from './read-document';
import { closeComment, writeBlock } from './write-block';

const BLANK_LINE = '\n\n';

function countBlocks(markdown: string): number {
  return lexBlocks(prepareMarkdown(markdown).text).filter(({ type }) => type !== 'space').length;
}

/** Whether two pieces of Markdown are still read as separate blocks when one follows the other. */
function staySeparate(first: string, second: string): boolean {
  return countBlocks(first + BLANK_LINE + second) === countBlocks(first) + countBlocks(second);
}

function listComments({ attrs, content = [] }: JSONContent): string[] {
  return [...(attrs?.comments ? [closeComment(String(attrs.comments))] : []), ...content.flatMap(listComments)];
}

/**
 * A Markdown text as it was opened. Writing a document through it keeps the source of every unchanged block, so that
 * an edit changes only its own lines and merges with a colleague's.
 */
export class MarkdownFile {
  readonly document: Node;
  private readonly source: SourceDocument;

  constructor(
    markdown: string,
    private readonly language: string,
    schema: Schema,
  ) {
    this.source = readDocument(markdown, language);
    const content = this.source.blocks.map(({ node }) => node);
    this.document = schema.nodeFromJSON({
      type: 'doc',
      content: content.length > 0 ? content : [{ type: 'paragraph' }],
    });
  }

  write(document: Node): string {
    const { blocks, spaceAfter } = this.source;
    let text = '';
    /** Where the last block that guests see begins in `text`. */
    let lastVisibleOffset = 0;
    /** The index in `blocks` of the last block whose source was kept. */
    let lastKept = -1;
    let followsKept = true;
    for (const [position, node] of document.children.entries()) {
      const index = this.findUnchanged(node, lastKept + 1);
      const isFollowed = (): boolean => document.children.slice(position + 1).some((later) => this.rewrite(later));
      // The last block may be an unclosed comment or code fence, which would swallow a block after it.
      const wouldSwallow =
        index === blocks.length - 1 && !staySeparate(blocks[index]?.source ?? '', 'text') && isFollowed();
      const original = wouldSwallow ? undefined : blocks[index];
      const isInPlace: boolean = followsKept && index === lastKept + 1;
      const written: string =
        original && isInPlace
          ? original.source
          : this.writeAfter(text.slice(lastVisibleOffset), node, original?.source);
      if (!written) continue;

      if (original && isInPlace) text += original.spaceBefore;
      else if (text) text += BLANK_LINE;
      if (node.type.name !== 'note') lastVisibleOffset = text.length;
      text += written;
      followsKept = written === original?.source;
      if (followsKept) lastKept = index;
    }
    return text || blocks.length === 0 ? text + spaceAfter : '';
  }

  /** Returns the index of an equal block of the opened text, preferably from `from` on, or -1. */
  private findUnchanged(node: Node, from: number): number {
    const originals = this.document.children.slice(0, this.source.blocks.length);
    const later = originals.findIndex((original, index) => index >= from && original.eq(node));
    return later >= 0 ? later : originals.findIndex((original) => original.eq(node));
  }

  private rewrite(node: Node, usesOtherMarker = false): string {
    const json = node.toJSON() as JSONContent;
    return [writeBlock(json, this.language, usesOtherMarker), ...listComments(json)].filter(Boolean).join(BLANK_LINE);
  }

  /** Writes a block that has a new neighbour, in the first way that does not join the two. */
  private writeAfter(previous: string, node: Node, source: string | undefined): string {
    if (source && staySeparate(previous, source)) return source;
    const written = this.rewrite(node);
    return staySeparate(previous, written) ? written : this.rewrite(node, true);
  }
}
