/** Calls back in the next frame, between its layout and its paint. Positions can then be read at no cost. */
export function afterLayout(callback: () => void): void {
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    callback();
  });
  observer.observe(document.documentElement);
}

/** Lets the browser paint and handle input. Unlike a timer, this is not slowed down in a background tab. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
}
