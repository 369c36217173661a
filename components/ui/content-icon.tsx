import clsx from 'clsx';
import type { ReactNode } from 'react';
import { iconShape, type IconName } from '@/lib/model/icons';

/** For server components: any icon, such as a room's or a service's. */
export function ContentIcon({ name, className }: { name: IconName; className?: string }): ReactNode {
  const { size, path } = iconShape(name);
  return (
    <svg className={clsx('icon', className)} viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
