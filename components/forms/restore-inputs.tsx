'use client';

import { useLayoutEffect, useState, type ReactNode } from 'react';
import type { Control } from '@/lib/email/form';

/** The page's controls, by a key that stays the same if React renders them afresh. Their ids would not. */
function findControls(): Map<string, Control> {
  const controls = new Map<string, Control>();
  if (typeof document === 'undefined') return controls;
  for (const control of document.querySelectorAll<Control>('main :is(input:not([type=hidden]), select, textarea)')) {
    let key = `${control.type} ${control.name} `;
    // Controls of the same type and name are told apart by their order.
    while (controls.has(key)) key += '+';
    controls.set(key, control);
  }
  return controls;
}

function copyValue(from: Control, to: Control): void {
  if ('checked' in from && 'checked' in to && from.checked !== to.checked) to.checked = from.checked;
  else if (from instanceof HTMLSelectElement || from.value !== from.defaultValue) to.value = from.value;
}

/**
 * When a translator or another extension has changed the HTML before hydration, React replaces the whole page. This
 * moves what the guest had entered, and the focus, into the new controls before any form reads them. It must come
 * before the page in the layout, so that its effect runs first.
 */
export function RestoreInputs(): ReactNode {
  // React renders before it touches the page, so these are still the server-rendered controls.
  const [before] = useState(() => ({ controls: findControls(), focused: globalThis.document?.activeElement }));

  useLayoutEffect(() => {
    for (const [key, control] of findControls()) {
      const replaced = before.controls.get(key);
      if (!replaced || replaced.isConnected) continue;
      copyValue(replaced, control);
      if (replaced === before.focused) control.focus({ preventScroll: true });
    }
  }, [before]);

  return null;
}
