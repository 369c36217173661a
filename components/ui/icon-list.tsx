import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { IconName } from '@/lib/model/icons';
import { ThingIcon } from './icon';
import styles from './icon-list.module.css';

/** A line without a text is left out. */
export type IconLine = [icon: IconName, text: string | false | undefined];

/** Ruled lines that each begin with an icon. A class may set `--row`, the space above and below a line. */
export function IconList({ lines, className }: { lines: IconLine[]; className?: string }): ReactNode {
  const given = lines.filter(([, text]) => text);
  if (given.length === 0) return null;
  return (
    <ul className={clsx(styles.list, className)}>
      {given.map(([icon, text], index) => (
        <li key={index} className={icon === 'check' ? styles.ticked : undefined}>
          <ThingIcon name={icon} />
          {text}
        </li>
      ))}
    </ul>
  );
}
