import { offerKind } from '@/lib/model/kinds/offers';
import { ownPageKind } from '@/lib/model/kinds/pages';
import { nearest, problem, type Problem } from '@/lib/model/problems';
import { LINKABLE_PAGES, PAGES, PAGE_IDS } from '@/lib/model/routes';
import { matchFile, type Entry } from '@/lib/parse/entries';
import type { ReadContent } from '@/lib/parse/read-content';
import type { Found, Scope } from './scope';

/** What the export keeps at its top, where `/spa` must be free to forward to `/tr/spa`. */
const TOP_NAMES = ['404', 'index', 'images', 'videos', 'published'];

/** Also those that are switched off: a link to one is left out, and is no mistake. */
function linkTargets({ snapshot }: ReadContent): string[] {
  const entries = [...snapshot.texts.keys()].flatMap((file) => {
    const offer = matchFile(offerKind, file)?.id;
    return offer ? PAGES.offer.path.replace('{id}', offer) : (matchFile(ownPageKind, file)?.id ?? []);
  });
  return [...LINKABLE_PAGES, ...entries];
}

function checkTargets({ file, fields }: Entry, values: string[]): Problem[] {
  return fields.flatMap(({ field, path, value }) => {
    if (field !== 'page' || typeof value !== 'string' || values.includes(value)) return [];
    const params = { values, guess: nearest(value, values) };
    return problem('wrongValue', { file, path }, { value, rule: 'choice', params });
  });
}

/** A page that is switched off keeps its address, and its name in links. */
function checkAddresses({ entries, languages }: ReadContent): Problem[] {
  const ours = PAGE_IDS.flatMap((page) => [PAGES[page].path, ...(PAGES[page].aliases ?? [])]);
  const taken = [...ours, ...LINKABLE_PAGES, ...languages, ...TOP_NAMES].map((name) => name.toLowerCase());
  return entries
    .filter(({ kind, id }) => kind === ownPageKind && taken.includes(id.toLowerCase()))
    .map(({ file, id }) => problem('addressTaken', { file }, { id }));
}

/** Links lead to pages, and the hotel's own pages have addresses that are free. */
export function checkLinks({ content }: Scope): Found[] {
  const targets = linkTargets(content);
  return [
    { errors: [...content.entries.flatMap((entry) => checkTargets(entry, targets)), ...checkAddresses(content)] },
  ];
}
