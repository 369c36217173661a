import { useSyncExternalStore, type ReactNode } from 'react';
import { Icon } from './icon';

interface Toast {
  message: string;
  tone: 'success' | 'error';
}

const VISIBLE_MS = { success: 5000, error: 10_000 };

const listeners = new Set<() => void>();
let current: Toast | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function setToast(toast: Toast | undefined): void {
  current = toast;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Confirms an action for a few seconds. Use a `Notice` for anything that staff must act on. */
export function showToast(message: string, tone: Toast['tone'] = 'success'): void {
  clearTimeout(timer);
  setToast({ message, tone });
  timer = setTimeout(() => setToast(undefined), VISIBLE_MS[tone]);
}

/** Always in the page, because screen readers only announce changes to a region that they already know. */
export function ToastRegion(): ReactNode {
  const toast = useSyncExternalStore(subscribe, () => current);
  return (
    <div className="ed-toasts" role="status">
      {toast && (
        <p className="ed-toast">
          <Icon name={toast.tone} />
          {toast.message}
        </p>
      )}
    </div>
  );
}
