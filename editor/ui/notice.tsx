import type { ReactNode } from 'react';
import { Icon, type IconName } from './icon';

interface NoticeProps {
  tone?: 'info' | 'success' | 'warning' | 'error';
  title?: string;
  /** Replaces the tone's own icon. */
  icon?: IconName;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A message in the flow of the page. Screen readers announce an error as soon as it appears. */
export function Notice({ tone = 'info', title, icon = tone, actions, children }: NoticeProps): ReactNode {
  return (
    <div className="ed-notice" data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon name={icon} />
      <div className="ed-notice-body">
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
        {actions && <div className="ed-actions">{actions}</div>}
      </div>
    </div>
  );
}
