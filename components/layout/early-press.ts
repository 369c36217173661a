import { closestToTarget } from '@/lib/browser/closest';
import { isHydrated, onHydrated } from '@/lib/browser/hydration';

/** A button that is pressed before hydration is pressed again after it, unless the guest has done something else since. */
export function replayEarlyPress(): void {
  let pressed: HTMLElement | null = null;

  addEventListener(
    'click',
    (event) => {
      if (isHydrated()) return;
      // The language hint's close button works without React.
      pressed = closestToTarget(event, 'button[type=button]:not([data-dismiss-hint])');
      // React may already be listening, and would then handle the press twice.
      if (pressed) event.stopPropagation();
    },
    true,
  );
  for (const type of ['pointerdown', 'keydown', 'wheel']) addEventListener(type, () => (pressed = null));
  onHydrated(() => setTimeout(() => pressed?.click()));
}

/** React would undo a tick that was made before hydration, so the box is clicked again once React listens. */
export function replayEarlyTicks(): void {
  const ticks = new Map<HTMLInputElement, boolean>();
  addEventListener(
    'click',
    ({ target }) => {
      const isCheckbox = target instanceof HTMLInputElement && target.type === 'checkbox';
      if (isCheckbox && !isHydrated()) ticks.set(target, target.checked);
    },
    true,
  );
  function replay(): void {
    for (const [box, checked] of ticks) {
      box.checked = !checked;
      box.click();
    }
  }
  onHydrated(() => setTimeout(replay));
}
