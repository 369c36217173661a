// Fetching a file from the repository is asynchronous and slow. Pages therefore render with placeholder URLs, and
// each picture is fetched when it scrolls into view.
import { TRANSPARENT_PIXEL } from '@/lib/photos';
import type { PreviewRequest } from './route';

export interface Picture {
  url: string;
  width: number;
  height: number;
}

const PLACEHOLDER_SCHEME = 'picture:';

/** The pictures that have loaded, by file name. They show at once in later renders, so typing causes no flicker. */
const loadedPictures = new Map<string, Picture>();

export function toPlaceholder(file: string, defaultSize: Omit<Picture, 'url'>): Picture {
  const { width, height } = loadedPictures.get(file) ?? defaultSize;
  return { url: PLACEHOLDER_SCHEME + encodeURIComponent(file), width, height };
}

/** Replaces the placeholders in `page`, which is about to be inserted into `target`. */
export function loadPictures(page: DocumentFragment, target: HTMLElement, { getFileUrl }: PreviewRequest): void {
  async function load(image: HTMLImageElement): Promise<void> {
    const { file = '' } = image.dataset;
    observer.unobserve(image);
    image.src = await getFileUrl(file);
    await image.decode();
    loadedPictures.set(file, { url: image.src, width: image.naturalWidth, height: image.naturalHeight });
  }

  function onIntersection(entries: IntersectionObserverEntry[]): void {
    for (const entry of entries) {
      // A picture that fails to load stays blank.
      if (entry.isIntersecting) load(entry.target as HTMLImageElement).catch(() => undefined);
    }
  }

  const observer = new IntersectionObserver(onIntersection, { root: target.ownerDocument, rootMargin: '300px' });
  for (const image of page.querySelectorAll<HTMLImageElement>(`img[src^="${PLACEHOLDER_SCHEME}"]`)) {
    const file = decodeURIComponent(image.getAttribute('src')?.slice(PLACEHOLDER_SCHEME.length) ?? '');
    image.dataset.file = file;
    image.src = loadedPictures.get(file)?.url ?? TRANSPARENT_PIXEL;
    image.removeAttribute('loading');
    observer.observe(image);
  }
}
