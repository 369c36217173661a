let lockCount = 0;

/** Stops the page from scrolling until the returned function is called. Locks may be released in any order. */
export function lockScroll(): () => void {
  const { style } = document.documentElement;
  if (lockCount++ === 0) {
    // Keep the scroll bar's space, or the page would jump sideways.
    if (innerWidth > document.documentElement.clientWidth) style.scrollbarGutter = 'stable';
    style.overflow = 'hidden';
  }
  return () => {
    if (--lockCount > 0) return;
    style.overflow = '';
    style.scrollbarGutter = '';
  };
}

/** Shows a dialog over the locked page, until the returned function is called. */
export function openModal(dialog: HTMLDialogElement | null): () => void {
  const unlock = lockScroll();
  dialog?.showModal();
  return () => {
    dialog?.close();
    unlock();
  };
}
