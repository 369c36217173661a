import type { PhotoEntry } from '@/lib/model/fields';

export type Inline =
  | string
  | { kind: 'break' }
  | { kind: 'strong' | 'emphasis' | 'struck' | 'code'; children: Inline[] }
  | { kind: 'link'; href: string; children: Inline[] };

export type Block =
  /** It has an id if the text links to it. */
  | { kind: 'heading'; level: 2 | 3; text: string; id?: string }
  | { kind: 'paragraph'; children: Inline[] }
  | { kind: 'list'; start?: number; items: Block[][] }
  | { kind: 'quote'; blocks: Block[] }
  | { kind: 'table'; head: Inline[][]; rows: Inline[][][] }
  | { kind: 'photo'; photo: PhotoEntry }
  | { kind: 'rule' };

export type Heading = Extract<Block, { kind: 'heading' }>;

export interface Chapter {
  /** The same in every language, so that a URL's hash still works when the language changes. */
  anchor: string;
  title: string;
  /** The id of its heading, if the text links to it. */
  titleId?: string;
  blocks: Block[];
}

export function inlineText(inlines: Inline[]): string {
  const texts = inlines.map((inline) => {
    if (typeof inline === 'string') return inline;
    return inline.kind === 'break' ? ' ' : inlineText(inline.children);
  });
  return texts.join('');
}

function blockText(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return block.text;
    case 'paragraph':
      return inlineText(block.children);
    case 'list':
      return plainText(block.items.flat());
    case 'quote':
      return plainText(block.blocks);
    case 'table':
      return [block.head, ...block.rows].flat().map(inlineText).join(' ');
    default:
      return '';
  }
}

export function plainText(blocks: Block[]): string {
  return blocks.map(blockText).join('\n');
}

/** Splits a text at its main headings. */
export function splitChapters(blocks: Block[]): { opening: Block[]; chapters: Chapter[] } {
  const opening: Block[] = [];
  const chapters: Chapter[] = [];
  for (const block of blocks) {
    if (block.kind === 'heading' && block.level === 2) {
      chapters.push({ anchor: `part-${chapters.length + 1}`, title: block.text, titleId: block.id, blocks: [] });
    } else (chapters.at(-1)?.blocks ?? opening).push(block);
  }
  return { opening, chapters };
}
