import { EARLY_SCRIPT_ATTRIBUTE, PAYLOAD_ID, STATIC_ATTRIBUTE, STATIC_PLACEHOLDER } from '@/lib/browser/page-loading';
import { afterLayout, nextTask } from './scheduling';

/** A picture that takes longer than this must not keep the controls from working. */
const PICTURE_WAIT_MS = 2000;

/** Hands Next the payload, with the content that scripts/build/payload/shrink.ts has left out copied from the page. */
function restorePayload(): void {
  const contents: Record<string, string> = {};
  for (const element of document.querySelectorAll(`[${STATIC_ATTRIBUTE}]`)) {
    // In a payload, a text that starts with a dollar sign needs a second one.
    contents[element.getAttribute(STATIC_ATTRIBUTE) ?? ''] = element.innerHTML.replace(/^\$/, '$$$$');
  }
  const payload = document
    .getElementById(PAYLOAD_ID)
    ?.textContent.replace(STATIC_PLACEHOLDER, (_, number) => JSON.stringify({ __html: contents[number] ?? '' }));
  Object.assign(window, { __next_f: [[0], [1, payload]] });
}

/** Resolves when the page's main picture has arrived or failed, or when the guest wants to use the page. */
function waitForPicture(): Promise<unknown> {
  return new Promise((resolve) => {
    const picture = document.querySelector<HTMLImageElement>('img[fetchpriority=high]');
    if (!picture || picture.complete) return resolve(undefined);
    for (const type of ['load', 'error']) picture.addEventListener(type, resolve);
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, resolve);
    setTimeout(resolve, PICTURE_WAIT_MS);
  });
}

/** Starts the scripts that the export has put in a template, so that they leave the connection to the first screen. */
export function loadScripts({ content }: HTMLTemplateElement): void {
  afterLayout(async () => {
    await nextTask();
    document.head.append(...content.querySelectorAll(`[${EARLY_SCRIPT_ATTRIBUTE}]`));
  });
  addEventListener('DOMContentLoaded', async () => {
    await waitForPicture();
    restorePayload();
    document.head.append(content);
  });
}
