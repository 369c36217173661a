import { useEffect, useId, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { t } from '../language';
import { Icon } from './icon';

interface DialogProps {
  title: string;
  onClose(): void;
  /** Buttons that stay in view below the content. The main one comes last. */
  actions?: ReactNode;
  /** For a grid of photos or a comparison. */
  wide?: boolean;
  children?: ReactNode;
}

/** A modal dialog that is open for as long as it is mounted. On a phone it is a sheet at the bottom of the screen. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps): ReactNode {
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // React's `autoFocus` runs while the dialog is still closed, so it has no effect here.
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // A browser returns the focus when a dialog is closed, but not when it is removed.
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);

  function handleClose(event: SyntheticEvent): void {
    // React passes on the `close` event of a dialog inside this one.
    if (event.target === event.currentTarget) onClose();
  }

  return (
    <dialog
      ref={dialog}
      className="ed-dialog"
      data-wide={wide || undefined}
      aria-labelledby={titleId}
      onClose={handleClose}
    >
      <div className="ed-dialog-head">
        <h2 id={titleId}>{title}</h2>
        <button
          type="button"
          className="ed-icon-button"
          aria-label={t('app.close')}
          onClick={() => dialog.current?.close()}
        >
          <Icon name="close" />
        </button>
      </div>
      <div className="ed-dialog-body ed-stack">{children}</div>
      {actions && <div className="ed-dialog-actions">{actions}</div>}
    </dialog>
  );
}
