import { localePath } from '@/lib/model/addresses';
import { formerPath, formerTarget } from '@/lib/model/former-addresses';
import { siteKind } from '@/lib/model/kinds/site';
import { nearest, problem, type Place, type Problem, type BrokenRule } from '@/lib/model/problems';
import { routesOf } from '@/lib/model/routes';
import { formerStandIn } from '@/lib/parse/absent-pages';
import type { Found, Scope } from './scope';

/**
 * Each former URL must redirect to a page, which may be switched off. It must not be a page itself, or listed twice.
 */
export function checkFormerAddresses({ content }: Scope): Found[] {
  const listed = content.find(siteKind)?.formerAddresses ?? [];
  // An entry with an error has no page until it is fixed.
  if (content.entries.some(({ problems }) => problems.length > 0)) return [];
  const routes = routesOf(content);
  const pages = content.languages.flatMap((language) => routes.map(({ path }) => localePath(language, path)));
  const taken = new Set(pages.map((page) => page.toLowerCase()));

  return listed.map((entry, index) => {
    const at = (key: string): Place => ({ file: 'content/site.json', path: ['formerAddresses', index, key] });
    const wrongValue = (key: 'from' | 'to', rule: BrokenRule): Problem =>
      problem('wrongValue', at(key), { value: entry[key], ...rule });
    const from = formerPath(entry.from)?.toLowerCase() ?? '';
    const to = formerTarget(entry.to, content.languages);
    const fallback = pages.includes(to) ? undefined : formerStandIn(content, to);
    const errors: Problem[] = [];
    if (taken.has(from)) errors.push(wrongValue('from', { rule: 'formerTaken' }));
    if (!pages.includes(fallback ?? to)) {
      errors.push(wrongValue('to', { rule: 'formerTarget', params: { guess: nearest(to, pages) } }));
    }
    taken.add(from);
    return {
      errors,
      warnings: fallback ? [problem('redirectTargetUnpublished', at('to'), { address: fallback })] : [],
    };
  });
}
