import { Component, type ReactNode } from 'react';
import { t } from '../language';
import { Notice } from '../ui';

/** Catches a screen that fails, most often because its script could not be downloaded. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    const reload = (
      <button type="button" className="ed-button" onClick={() => location.reload()}>
        {t('app.reload')}
      </button>
    );
    return (
      <div className="ed-screen">
        <Notice tone="error" title={t('app.screenFailed')} actions={reload}>
          {t('app.screenFailedText')}
        </Notice>
      </div>
    );
  }
}
