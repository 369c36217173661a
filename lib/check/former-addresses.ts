import { localePath } from '@/lib/model/addresses';
import { formerPath, formerTarget } from '@/lib/model/former-addresses';
import { siteKind } from '@/lib/model/kinds/site';
import { nearest, type Place } from '@/lib/model/problems';
import { routesOf } from '@/lib/model/routes';
import { formerStandIn } from '@/lib/parse/absent-pages';
import type { Scope } from './scope';

/** Each former URL must redirect to a page, which may be switched off. It must not be a page itself, or listed twice. */
export function checkFormerAddresses({ content, error, warn }: Scope): void {
  const listed = content.find(siteKind)?.formerAddresses ?? [];
  // An entry with an error has no page until it is fixed.
  if (content.entries.some(({ problems }) => problems.length > 0)) return;
  const routes = routesOf(content);
  const pages = content.languages.flatMap((language) => routes.map(({ path }) => localePath(language, path)));
  const taken = new Set(pages.map((page) => page.toLowerCase()));

  for (const [index, entry] of listed.entries()) {
    const at = (key: string): Place => ({ file: 'content/site.json', path: ['formerAddresses', index, key] });
    const from = formerPath(entry.from)?.toLowerCase() ?? '';
    if (taken.has(from)) error('wrongValue', at('from'), { value: entry.from, rule: 'formerTaken' });
    taken.add(from);

    const to = formerTarget(entry.to, content.languages);
    const fallback = pages.includes(to) ? undefined : formerStandIn(content, to);
    if (fallback) warn('redirectTargetUnpublished', at('to'), { address: fallback });
    if (!pages.includes(fallback ?? to)) {
      error('wrongValue', at('to'), { value: entry.to, rule: 'formerTarget', params: { guess: nearest(to, pages) } });
    }
  }
}
