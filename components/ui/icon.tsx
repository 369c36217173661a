import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CONTROL_ICONS, iconShape, type IconName } from '@/lib/model/icons';

function renderSvg(path: string, size: number, className?: string): ReactNode {
  return (
    <svg className={clsx('icon', className)} viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** Decoration only: the text or label beside it carries the meaning. */
export function Icon({ name, className }: { name: keyof typeof CONTROL_ICONS; className?: string }): ReactNode {
  return renderSvg(CONTROL_ICONS[name], 24, clsx((name === 'left' || name === 'right') && 'directional', className));
}

/** For server components: any icon, such as a room's or a service's. */
export function ContentIcon({ name }: { name: IconName }): ReactNode {
  const { size, path } = iconShape(name);
  return renderSvg(path, size);
}
