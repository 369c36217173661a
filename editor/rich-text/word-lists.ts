// Word copies a list as paragraphs, each with its level in a style and its bullet or number as text.

const LEVEL = /mso-list:\s*l\d+\s+level(\d+)/i;
const NUMBER = /^\(?(\d+|[a-z]{1,4})[.)]/i;

function getLevel(element: Element | null): number {
  return Number(LEVEL.exec(element?.getAttribute('style') ?? '')?.[1] ?? 0);
}

/** Removes a paragraph's bullet or number, and returns the kind of list that it stands for. */
function takeMarker(paragraph: Element): 'OL' | 'UL' {
  const spans = [...paragraph.querySelectorAll('span')];
  const marker = spans.find((span) => /mso-list:\s*ignore/i.test(span.getAttribute('style') ?? ''));
  marker?.remove();
  return NUMBER.test(marker?.textContent?.trim() ?? '') ? 'OL' : 'UL';
}

export function convertWordLists(body: HTMLElement): void {
  /** The lists that the previous item is in, from the outermost. */
  let open: Element[] = [];
  for (const paragraph of [...body.querySelectorAll('p')].filter(getLevel)) {
    const tagName = takeMarker(paragraph);
    if (paragraph.previousElementSibling !== open[0]) open = [];
    const depth = Math.min(getLevel(paragraph) - 1, open.length);
    const list = open[depth]?.tagName === tagName ? open[depth] : body.ownerDocument.createElement(tagName);
    if (!list.parentNode && depth === 0) paragraph.before(list);
    if (!list.parentNode) open[depth - 1]?.lastElementChild?.append(list);
    open = [...open.slice(0, depth), list];
    list.appendChild(body.ownerDocument.createElement('li')).append(paragraph);
  }
}
