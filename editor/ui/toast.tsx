import type { ReactNode } from 'react';
import { createObservable, useObservable } from '../observable';
import { Icon } from './icon';

const VISIBLE_MS = 5000;

const message = createObservable('');
let timer: ReturnType<typeof setTimeout> | undefined;

/** Confirms an action for a few seconds. Use a `Notice` for anything that staff must act on. */
export function showToast(text: string): void {
  clearTimeout(timer);
  message.set(text);
  timer = setTimeout(() => message.set(''), VISIBLE_MS);
}

/** Always in the page, because screen readers only announce changes to a region that they already know. */
export function ToastRegion(): ReactNode {
  const text = useObservable(message);
  return (
    <div className="ed-toasts" role="status">
      {text && (
        <p className="ed-toast">
          <Icon name="success" />
          {text}
        </p>
      )}
    </div>
  );
}
