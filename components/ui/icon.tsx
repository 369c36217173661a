import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CONTROL_ICONS } from '@/lib/model/icons';

/** Decoration only: the text or label beside it carries the meaning. */
export function Icon({ name, className }: { name: keyof typeof CONTROL_ICONS; className?: string }): ReactNode {
  const isDirectional = name === 'left' || name === 'right';
  return (
    <svg className={clsx('icon', isDirectional && 'directional', className)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={CONTROL_ICONS[name]} />
    </svg>
  );
}
