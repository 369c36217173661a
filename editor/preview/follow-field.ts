// Finds where on the previewed page a field is shown.
import { isRecord } from '@/lib/model/values';
import { toPlainText } from '../forms/plain-text';

const SEARCHED_LENGTH = 40;

/** The start of a text, up to its first placeholder or line end, or a number's digits. */
function toSearchedText(value: unknown): string {
  if (typeof value === 'number') return String(Math.trunc(value));
  if (typeof value !== 'string') return '';
  const parts = toPlainText(value).split(/\{[^}]*\}|\n/);
  return (parts.find((part) => part.trim().length > 1) ?? '').trim().slice(0, SEARCHED_LENGTH);
}

function findElement(page: HTMLElement, value: unknown): Element | undefined {
  const isShown = (element: Element): boolean => element.getClientRects().length > 0;
  if (isRecord(value) && value.src) {
    return [...page.querySelectorAll(`img[data-file$="${CSS.escape(String(value.src))}"]`)].find(isShown);
  }
  const searched = toSearchedText(value);
  if (!searched) return undefined;
  // Pages group the digits of a number.
  const read = ({ textContent }: Element): string =>
    typeof value === 'number' ? textContent.replace(/(?<=\d)[.,\s](?=\d{3})/g, '') : textContent.replace(/\s/g, ' ');
  const hasText = (element: Element): boolean =>
    typeof value === 'number' ? read(element).split(/\D+/).includes(searched) : read(element).includes(searched);
  const innermost = (selector: string): Element | undefined =>
    [...page.querySelectorAll(selector)].find(
      (element) => hasText(element) && ![...element.children].some(hasText) && isShown(element),
    );
  return innermost('dialog[open] *') ?? innermost('main :not(nav *)') ?? innermost(':not(style)');
}

/**
 * Marks the element that shows a value, and scrolls the page to it if it is out of view. With `sectionId` it looks only
 * in that section, and scrolls to its start if the value is not there.
 */
export function followField(page: HTMLElement, value: unknown, sectionId?: string): void {
  page.querySelector('[data-followed]')?.removeAttribute('data-followed');
  const section = sectionId ? page.querySelector<HTMLElement>(`#${sectionId}`) : null;
  const found = findElement(section ?? page, value);
  const element = found ?? section;
  const view = page.ownerDocument.defaultView;
  if (!element || !view) return;
  found?.setAttribute('data-followed', '');
  const { top, bottom } = element.getBoundingClientRect();
  // `scrollIntoView` would scroll the editor's own page too.
  if (top < 0 || bottom > view.innerHeight)
    view.scrollBy({ top: found ? top - view.innerHeight / 3 : top, behavior: 'instant' });
}
