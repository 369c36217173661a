import { getSetup } from '../setup';

let isStarted = false;

/** Fetches all the scripts of the forms at once. The browser would find them one import after the other. */
export function preloadForms(): void {
  if (isStarted) return;
  isStarted = true;
  for (const href of getSetup().formScripts) {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  }
}
