import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode, SyntheticEvent } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { Icon } from '@/components/ui/icon';
import styles from './dropdown.module.css';
import form from './search-form.module.css';

interface DropDownProps {
  id?: string;
  /** Its content may grow while it is open. */
  grows?: boolean;
  label: string;
  value: ReactNode;
  children: ReactNode;
}

function bringIntoView({ currentTarget: details }: SyntheticEvent<HTMLDetailsElement>): void {
  // Focus inside the panel is on an invalid control, which must not be scrolled out of view.
  const panel = details.lastElementChild;
  if (details.open && !panel?.contains(document.activeElement)) panel?.scrollIntoView({ block: 'nearest' });
}

function close({ currentTarget }: MouseEvent): void {
  const details = currentTarget.closest('details');
  details?.removeAttribute('open');
  details?.querySelector('summary')?.focus();
}

export function Dropdown({ id, grows, label, value, children }: DropDownProps): ReactNode {
  const t = useTranslations('booking');
  return (
    <Disclosure id={id} className={form.cell} onToggle={bringIntoView}>
      <summary className={form.face}>
        <span className="label">{label}</span>{' '}
        <span className={form.value}>
          <span className="js-only">{value}</span>
          <span className="no-js-only">{t('choose')}</span>
        </span>
        <Icon name="down" />
      </summary>
      <div className={clsx(styles.panel, grows && styles.grows)}>
        {children}
        <button type="button" className="button outline js-only" onClick={close}>
          {t('done')}
        </button>
      </div>
    </Disclosure>
  );
}
