// While `data-loading` is set, styles/base.css keeps the browser from working on what is below the first screen.
import { getNavigationType } from '@/lib/browser/navigation-type';
import { afterLayout, nextTask } from './scheduling';

/** Sections are laid out in tasks of about this length, so that a tap does not have to wait for all of them. */
const TASK_MS = 15;

const root = document.documentElement;

/** Browsers fetch lazy pictures up to 2,500 px ahead, where they would compete with the first screen's. */
function markOffscreenPictures(): void {
  const pictures = [...document.querySelectorAll('img[loading=lazy]')];
  // Reading the position of a picture in a skipped section would have it laid out.
  const rendered = pictures.filter((picture) => picture.checkVisibility?.({ contentVisibilityAuto: true }));
  const offscreen = rendered.filter((picture) => picture.getBoundingClientRect().top > innerHeight);
  for (const picture of offscreen) picture.toggleAttribute('data-offscreen');
}

function finishLoading(): void {
  root.removeAttribute('data-loading');
}

async function renderSections(): Promise<void> {
  let taskStart = Date.now();
  for (const section of document.querySelectorAll('main > section, main > div > section, body > footer')) {
    if (Date.now() - taskStart > TASK_MS) {
      await nextTask();
      taskStart = Date.now();
    }
    section.toggleAttribute('data-rendered');
    // This makes the browser lay the section out now.
    section.getBoundingClientRect();
  }
  finishLoading();
}

/** Defers the pictures and the layout below the first screen until the page has loaded or is scrolled. */
export function deferOffscreenWork(): void {
  // An anchor or a restored scroll position needs the sections' true heights.
  if (location.hash || getNavigationType() !== 'navigate') return;
  root.toggleAttribute('data-loading');
  afterLayout(markOffscreenPictures);
  addEventListener('scroll', finishLoading);
  addEventListener('load', renderSections);
}
