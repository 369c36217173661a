// The fallback fonts have the web fonts' average widths, so a line that only just fits can still break differently.
import { afterLayout } from './scheduling';

/** Changes of the letter spacing, in em, that are too small to be noticed. */
const SPACING_STEPS = [0.005, 0.01, 0.015, 0.02];
/** A smaller change of height, in px, is not a line. */
const TOLERANCE = 4;

/** Tightens or loosens a text until it has its former height. It is left as it is if that takes too much. */
function restoreHeight(text: HTMLElement, height: number): void {
  const direction = text.offsetHeight > height ? -1 : 1;
  const spacing = parseFloat(getComputedStyle(text).letterSpacing) || 0;
  for (const step of SPACING_STEPS) {
    text.style.letterSpacing = `calc(${spacing}px + ${direction * step}em)`;
    if (Math.abs(text.offsetHeight - height) < TOLERANCE) return;
  }
  text.style.letterSpacing = '';
}

function watchFirstScreen(): void {
  const heights = new Map<HTMLElement, number>();
  for (const text of document.querySelectorAll<HTMLElement>('main :is(h1, h2, h3, p)')) {
    // Reading the position of a text in a skipped section would have it laid out.
    if (!text.checkVisibility?.({ contentVisibilityAuto: true })) continue;
    if (text.getBoundingClientRect().top < innerHeight) heights.set(text, text.offsetHeight);
  }
  function restoreHeights(): void {
    for (const [text, height] of heights) {
      if (Math.abs(text.offsetHeight - height) < TOLERANCE) continue;
      restoreHeight(text, height);
      heights.set(text, text.offsetHeight);
    }
  }
  // A frame can come between a font's arrival and its promise, so each frame is checked too before it is painted.
  function checkFrame(): void {
    restoreHeights();
    if (document.fonts.status === 'loading') requestAnimationFrame(checkFrame);
  }
  for (const font of document.fonts) {
    if (font.status === 'loading') font.loaded.then(restoreHeights, () => undefined);
  }
  requestAnimationFrame(checkFrame);
}

/** Keeps the first screen's texts from gaining or losing a line when the web fonts arrive, which would move the page. */
export function keepLineCounts(): void {
  afterLayout(() => {
    if (document.fonts.status === 'loading') watchFirstScreen();
  });
}
