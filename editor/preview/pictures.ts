import { PICTURE_SCHEME, current, knownPictures } from './request';

/** Fetches each of a page's pictures from the repository as it comes into view. */
export function loadPictures(page: DocumentFragment, target: HTMLElement): void {
  const names = new Map<Element, string>();

  async function load(image: HTMLImageElement): Promise<void> {
    const name = names.get(image) ?? '';
    observer.unobserve(image);
    image.src = await current.urlOf(name);
    await image.decode();
    knownPictures.set(name, { url: image.src, width: image.naturalWidth, height: image.naturalHeight });
  }
  const observer = new IntersectionObserver(
    (entries) =>
      entries.forEach((entry) => entry.isIntersecting && load(entry.target as HTMLImageElement).catch(() => undefined)),
    { root: target.ownerDocument, rootMargin: '300px' },
  );
  for (const image of page.querySelectorAll<HTMLImageElement>(`img[src^="${PICTURE_SCHEME}"]`)) {
    const name = decodeURIComponent(image.getAttribute('src')?.slice(PICTURE_SCHEME.length) ?? '');
    names.set(image, name);
    // One that was shown before stands at once, so that typing does not make the page flicker.
    image.src =
      knownPictures.get(name)?.url ?? 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
    image.removeAttribute('loading');
    observer.observe(image);
  }
}
