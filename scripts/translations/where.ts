import type { KeyPath } from '@/lib/model/problems';
import { valueAt } from '@/lib/model/values';
import type { Entry } from '@/lib/parse/entries';

/** The kinds and keys whose own names would tell a translator nothing. An empty one is left out. */
const NAMES: Record<string, string> = {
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

function nameOf(key: string): string {
  if (Object.hasOwn(NAMES, key)) return NAMES[key] ?? '';
  const words = key.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function titleOf(item: unknown, language: string): string | undefined {
  const title = [['name', language], ['title', language], ['name'], ['src']]
    .map((path) => valueAt(item, path))
    .find((value) => typeof value === 'string');
  return title && `“${title}”`;
}

const trail = (parts: (string | undefined)[]): string => [...new Set(parts)].filter(Boolean).join(' › ');

/** Such as: Room › “Junior Suite” › Summary. */
export function whereInEntry({ kind, id, written, texts }: Entry, path: KeyPath, language: string): string {
  const title = texts.get(language)?.title;
  const parts = path.map((key, index) =>
    typeof key === 'string'
      ? nameOf(key)
      : (titleOf(valueAt(written, path.slice(0, index + 1)), language) ?? `no. ${key + 1}`),
  );
  return trail([nameOf(kind.name), id && (titleOf(written, language) ?? `“${title ?? id}”`), ...parts]);
}

export function whereInMessages(key: string): string {
  return trail(key.split('.').map(nameOf));
}
