import type { CookieWrite, StoredValues } from '@/lib/analytics/protocol';
import type { AnalyticsService } from '@/lib/hotel/analytics';

/** What a frame's tags may store. It is the list that the cookie policy shows. */
export type StorageRules = Pick<AnalyticsService, 'cookies' | 'localKeys'>;

/** Staff set this key by hand to keep their own visits out of Plausible. */
const PLAUSIBLE_OPT_OUT = 'plausible_ignore';
/** Wider than any rules, so that withdrawing consent also removes what tags stored under an earlier setup. */
const ANY_PROVIDER_KEY = /^_(ga|gcl|ym)/;
const PROBE_COOKIE = 'domain_probe';
const SECONDS_PER_DAY = 86_400;

function matches(pattern: string, name: string): boolean {
  return pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
}

/** The longest lifetime that the rules give a cookie, or undefined if they do not list it. */
function allowedDays({ cookies }: StorageRules, name: string): number | undefined {
  return Object.entries(cookies).find(([pattern]) => matches(pattern, name))?.[1];
}

function allowsLocalKey({ localKeys }: StorageRules, key: string): boolean {
  return localKeys.some((pattern) => matches(pattern, key));
}

export function readCookies(): [name: string, value: string][] {
  return document.cookie.split('; ').map((pair) => {
    const [name = '', ...value] = pair.split('=');
    return [name, value.join('=')];
  });
}

function setCookie({ name, value, maxAge, domain }: CookieWrite): void {
  const parts = [`${name}=${value}`, 'path=/', 'samesite=lax'];
  if (maxAge !== undefined) parts.push(`max-age=${maxAge}`);
  if (domain) parts.push(`domain=${domain}`);
  if (location.protocol === 'https:') parts.push('secure');
  document.cookie = parts.join('; ');
}

/** This host and its parent domains, the widest first. */
function hostDomains(): string[] {
  const labels = location.hostname.split('.');
  return labels.map((_, index) => labels.slice(index).join('.')).reverse();
}

/** Only the browser knows which domains are public suffixes, such as `com.tr`, and accept no cookies. */
function acceptsCookies(domain: string): boolean {
  setCookie({ name: PROBE_COOKIE, value: '1', domain });
  const accepted = readCookies().some(([name]) => name === PROBE_COOKIE);
  setCookie({ name: PROBE_COOKIE, value: '', maxAge: 0, domain });
  return accepted;
}

let writableDomains: string[] | undefined;

/**
 * A tag looks for the widest domain by trying each, and in the frame its first try always seems to work. So a domain
 * that the browser would refuse is replaced by the widest one that it takes.
 */
function usableDomain(wanted: string): string | undefined {
  writableDomains ??= hostDomains().filter(acceptsCookies);
  return writableDomains.find((domain) => domain === wanted.replace(/^\./, '')) ?? writableDomains[0];
}

function localEntries(): [key: string, value: string][] {
  try {
    return Object.entries(localStorage);
  } catch {
    // Storage is denied.
    return [];
  }
}

export function readProviderStorage(rules: StorageRules): StoredValues {
  return {
    cookies: Object.fromEntries(readCookies().filter(([name]) => allowedDays(rules, name) !== undefined)),
    local: Object.fromEntries(
      localEntries().filter(([key]) => key === PLAUSIBLE_OPT_OUT || allowsLocalKey(rules, key)),
    ),
  };
}

export function writeProviderCookie(rules: StorageRules, { name, value, maxAge, domain }: CookieWrite): void {
  const days = allowedDays(rules, name);
  if (days === undefined || `${name}${value}`.includes(';')) return;
  setCookie({
    name,
    value,
    maxAge: maxAge === undefined ? undefined : Math.min(maxAge, days * SECONDS_PER_DAY),
    domain: domain && usableDomain(domain),
  });
}

export function writeProviderItem(rules: StorageRules, key: string, value: string | null): void {
  if (!allowsLocalKey(rules, key)) return;
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // Storage is denied or full: the tag keeps the value for this page only.
  }
}

/** A script cannot see a cookie's domain, so each cookie is deleted on every domain that it could have. */
export function clearProviderStorage(): void {
  for (const [name] of readCookies()) {
    if (!ANY_PROVIDER_KEY.test(name)) continue;
    for (const domain of [undefined, ...hostDomains()]) setCookie({ name, value: '', maxAge: 0, domain });
  }
  for (const [key] of localEntries()) {
    if (ANY_PROVIDER_KEY.test(key)) localStorage.removeItem(key);
  }
}
