// Reads the text inside a block as lib/parse/markdown-parse.ts does, but leaves placeholders and link targets as written.
import type { JSONContent } from '@tiptap/core';
import { decodeHTMLStrict as decodeEntities } from 'entities';
import type { MarkedToken, Token, Tokens } from 'marked';
import { BREAK, PLACEHOLDER } from '@/lib/parse/markdown-lexer';
import { parseWebUrl } from '@/lib/parse/urls';

type Marks = NonNullable<JSONContent['marks']>;

function withMark(marks: Marks, type: string, attrs?: { href: string }): Marks {
  return [...marks.filter((mark) => mark.type !== type), { type, attrs }];
}

function textNodes(text: string, marks: Marks): JSONContent[] {
  return text ? [{ type: 'text', text, marks }] : [];
}

function readText(written: string, marks: Marks): JSONContent[] {
  // A browser shows a line end inside a paragraph as a space.
  const text = decodeEntities(written).replace(/[ \t\n]+/g, ' ');
  // Splitting puts the placeholders' names at the odd indexes.
  return text
    .split(PLACEHOLDER)
    .flatMap((part, index) =>
      index % 2 ? { type: 'placeholder', attrs: { name: part }, marks } : textNodes(part, marks),
    );
}

function readLink({ href: written, raw, tokens }: Tokens.Link, marks: Marks): JSONContent[] {
  const href = decodeEntities(written).trim();
  const isLink = raw.startsWith('[') || /^(mailto|tel):/i.test(href) || parseWebUrl(href);
  return readInline(tokens, isLink ? withMark(marks, 'link', { href }) : marks);
}

export function readInline(tokens: Token[], marks: Marks = []): JSONContent[] {
  return (tokens as MarkedToken[]).flatMap((token): JSONContent[] => {
    switch (token.type) {
      case 'strong':
        return readInline(token.tokens, withMark(marks, 'bold'));
      case 'em':
        return readInline(token.tokens, withMark(marks, 'italic'));
      case 'del':
        if (token.raw.startsWith('~~')) return readInline(token.tokens, withMark(marks, 'strike'));
        return [...textNodes('~', marks), ...readInline(token.tokens, marks), ...textNodes('~', marks)];
      case 'link':
        return readLink(token, marks);
      case 'codespan':
        return textNodes(token.text, withMark(marks, 'code'));
      case 'escape':
        return textNodes(token.text, marks);
      default:
        return token.type === 'br' || BREAK.test(token.raw)
          ? [{ type: 'hardBreak', marks }]
          : readText(token.raw, marks);
    }
  });
}
