declare global {
  interface Window {
    /** The names of the controls that the guest has edited on this page. */
    editedControls?: Set<string>;
  }
}

/**
 * After Back or a reload, the browser refills a form with its own, older values. The early script records which controls
 * the guest edits, so that the draft store can tell those values from text that was typed before hydration.
 */
export function recordEditedControls(): void {
  const names = new Set<string>();
  window.editedControls = names;
  addEventListener(
    'input',
    ({ target }) => {
      if (target === document.activeElement) names.add((target as HTMLInputElement).name);
    },
    true,
  );
}
