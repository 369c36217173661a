// Labels that tell a translator where a text appears.
import type { FieldPath } from '@/lib/model/diagnostics';
import { valueAt } from '@/lib/model/values';
import type { Entry } from '@/lib/parse/entries';

/** Labels for the content types and keys whose names mean nothing to a translator. An empty label is omitted. */
const LABELS: Record<string, string> = {
  album: '',
  alt: 'Description for guests who cannot see the picture',
  blocks: 'Section',
  cookie_policy: 'Cookie policy',
  default: 'Home page',
  faq: 'Questions and answers',
  first: 'First paragraph',
  GalleryInner: 'Gallery',
  hero: 'Opening picture',
  home: 'Home page',
  included: 'Included in the price',
  kvkk: 'Privacy notice',
  label: 'Short label',
  lead: 'Opening sentence',
  meta: 'In search results',
  page: 'Page',
  photos: 'Photo',
  post: 'Blog post',
  second: 'Second paragraph',
  service_details: 'Menu',
  site: 'Whole site',
  SkiInner: 'Ski',
  subInfo: 'Practical line',
  terms: 'Small print',
  ui: 'Buttons and labels',
  venues: 'Restaurants and bars',
};

/** By default a key such as "checkInTime" becomes "Check in time". */
function toLabel(key: string): string {
  if (Object.hasOwn(LABELS, key)) return LABELS[key] ?? '';
  const words = key.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function findTitle(item: unknown, language: string): string | undefined {
  const title = [['name', language], ['title', language], ['name'], ['src']]
    .map((path) => valueAt(item, path))
    .find((value) => typeof value === 'string');
  return title && `“${title}”`;
}

const joinLabels = (labels: (string | undefined)[]): string => [...new Set(labels)].filter(Boolean).join(' › ');

/** For example: Room › “Junior Suite” › Summary. */
export function describeEntryField(
  { contentType, id, written, texts }: Entry,
  path: FieldPath,
  language: string,
): string {
  const title = texts.get(language)?.title;
  const parts = path.map((key, index) =>
    typeof key === 'string'
      ? toLabel(key)
      : (findTitle(valueAt(written, path.slice(0, index + 1)), language) ?? `no. ${key + 1}`),
  );
  return joinLabels([toLabel(contentType.name), id && (findTitle(written, language) ?? `“${title ?? id}”`), ...parts]);
}

export function describeMessageKey(key: string): string {
  return joinLabels(key.split('.').map(toLabel));
}
