const FILE_EXTENSION = /\.\w+$/;

/** Chrome reports an error whenever it skips the fade between pages: for a link to a file, or if the phone is rotated. */
export function ignoreSkippedTransitions(): void {
  addEventListener('pageswap', ({ activation, viewTransition }) => {
    const destination = new URL(activation?.entry.url ?? location.href);
    if (FILE_EXTENSION.test(destination.pathname)) viewTransition?.skipTransition();
  });
  addEventListener('unhandledrejection', (event) => {
    const isSkipped = event.reason instanceof DOMException && event.reason.message.startsWith('Transition was');
    if (isSkipped) event.preventDefault();
  });
}
