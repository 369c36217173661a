import type { CSSProperties, ReactNode } from 'react';
import { useLongestWord } from './fit-text';

/** A page's main heading. styles/type.css shrinks it if its longest word would not fit on a line. */
export function PageTitle({ className, children }: { className?: string; children: string }): ReactNode {
  const style = { '--longest-word': useLongestWord(children) } as CSSProperties;
  return (
    <h1 className={className} style={style}>
      {children}
    </h1>
  );
}
