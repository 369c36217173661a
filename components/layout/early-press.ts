/**
 * A button pressed before the framework has arrived acts as soon as it can, unless the guest has gone on to something
 * else by then. This runs inline, and so refers to nothing outside itself.
 */
export function keepEarlyPress(): void {
  const root = document.documentElement;
  let pressed: HTMLElement | null = null;

  addEventListener(
    'click',
    (event) => {
      if ('ready' in root.dataset || !(event.target instanceof Element)) return;
      pressed = event.target.closest('button[type=button]:not([data-dismiss-hint])');
      // React may have started, and would then answer the press a first time.
      if (pressed) event.stopPropagation();
    },
    true,
  );
  for (const type of ['pointerdown', 'keydown', 'wheel']) addEventListener(type, () => (pressed = null));
  new MutationObserver(() => setTimeout(() => pressed?.click())).observe(root, { attributeFilter: ['data-ready'] });
}
