import { useLocale } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { getTheme } from '@/lib/source/content';
import { getContentSource } from '@/lib/source/content-source';
import { longestWordWidth } from '@/lib/theme/longest-word';

/** In em. No heading's line is shorter, at any width of the screen. */
const SHORTEST_LINE = 7;

/** For server components: the width, in em, of a heading's longest word in the hotel's font. */
export function useLongestWord(text: string): number {
  const width = longestWordWidth(text, getContentSource().getHeadingFonts(getTheme(), useLocale()));
  return Math.max(1, Math.ceil(width * 10) / 10);
}

/** A heading's words. With a very long one among them, styles/type.css sets them smaller where it would not fit. */
export function Fitted({ children = '' }: { children?: string }): ReactNode {
  const width = useLongestWord(children);
  if (width <= SHORTEST_LINE) return children;
  return (
    <span className="fitted" style={{ '--longest-word': width } as CSSProperties}>
      <span>{children}</span>
    </span>
  );
}
