// A block's text as a flat list of characters, which is easier to trim, group and compare than a list of nodes.
import type { JSONContent } from '@tiptap/core';

export interface Character {
  /** One character, a line end for a line break, or a whole placeholder with its braces. */
  text: string;
  isPlaceholder?: boolean;
  /** The names of its marks, except for a link. */
  marks: string[];
  href?: string;
}

const isSpace = ({ text }: Character): boolean => text.trim() === '';

function splitNode({ type, text = '', attrs, marks: all = [] }: JSONContent): Character[] {
  const marks = all.map((mark) => mark.type).filter((name) => name !== 'link');
  const href = all.find((mark) => mark.type === 'link')?.attrs?.href as string | undefined;
  const outsideCode = marks.filter((name) => name !== 'code');
  if (type === 'hardBreak') return [{ text: '\n', marks: outsideCode, href }];
  if (type === 'placeholder') return [{ text: `{${attrs?.name}}`, isPlaceholder: true, marks: outsideCode, href }];
  return [...text.replace(/[\t\n\v\f\r\u2028\u2029]/g, ' ')].map((character) => ({ text: character, marks, href }));
}

/** Splits characters into the white space at their start, the rest, and the white space at their end. */
export function splitEdges(characters: Character[]): [Character[], Character[], Character[]] {
  const start = characters.findIndex((character) => !isSpace(character));
  if (start < 0) return [characters, [], []];
  const end = characters.findLastIndex((character) => !isSpace(character)) + 1;
  return [characters.slice(0, start), characters.slice(start, end), characters.slice(end)];
}

/** Leaves out the spaces that a browser would not show. */
export function toCharacters(nodes: JSONContent[] = []): Character[] {
  const [, characters] = splitEdges(nodes.flatMap(splitNode));
  return characters.filter(({ text }, index) => text !== ' ' || characters[index - 1]?.text !== ' ');
}

/** Two texts look the same if their fingerprints are equal. The formatting of white space cannot be seen. */
export function fingerprint(characters: Character[]): string {
  const describe = (character: Character): unknown =>
    isSpace(character) ? character.text : [character.text, character.marks.toSorted(), Boolean(character.href)];
  return JSON.stringify(characters.map(describe));
}
