import type { OwnLink } from './types';

/** The social networks with case-insensitive account names: each one's host, and the words that messages use for it. */
const NETWORKS = [
  { host: /^instagram\.\w+$/, name: /[iİ]nsta|инст/i },
  { host: /^facebook\.\w+$/, name: /facebook|фейсбук/i },
  { host: /^t\.me$/, name: /telegram|\btg\b|телегр/i },
  { host: /^youtube\.\w+$/, name: /youtube|ютуб/i },
  { host: /^tiktok\.\w+$/, name: /tiktok|тикток/i },
  { host: /^x\.\w+$/, name: /twitter|твиттер/i },
  { host: /^vk\.\w+$/, name: /\bvk\b|вконтакте/i },
  { host: /^threads\.\w+$/, name: /threads/i },
  { host: /^pinterest\.\w+$/, name: /pinterest/i },
  { host: /^linkedin\.\w+$/, name: /linkedin/i },
];

/** Alternative hosts of a network, each with its canonical host. */
const ALIASES: [RegExp, string][] = [
  [/^([a-z]{2}(-[a-z]{2})?|web)\.(facebook|linkedin|pinterest)\.com$/, '$3.com'],
  [/^fb\.com$/, 'facebook.com'],
  [/^twitter\.com$/, 'x.com'],
  [/^telegram\.me$/, 't.me'],
  [/^vk\.ru$/, 'vk.com'],
];

/** Paths with a case-sensitive id, such as YouTube channels and Telegram invitations. */
const CASE_SENSITIVE_PATH = /^\/(channel\/|shorts\/|p\/|reel\/|share\/|joinchat\/|\+)/;

export function getHost({ hostname }: URL): string {
  const host = hostname.replace(/^(www|m)\.|\.$/g, '');
  return ALIASES.reduce((name, [alias, canonical]) => name.replace(alias, canonical), host);
}

function findNetwork(url: URL): (typeof NETWORKS)[number] | undefined {
  return NETWORKS.find(({ host }) => host.test(getHost(url)));
}

/** The URL's path, in lower case if the host ignores case. */
export function getPath(url: URL): string {
  return findNetwork(url) && !CASE_SENSITIVE_PATH.test(url.pathname) ? url.pathname.toLowerCase() : url.pathname;
}

/**
 * The hotel's profiles with this @handle. The same handle may be someone else's on another network, so if the
 * surrounding text mentions networks, only profiles on those count.
 */
export function getProfiles(handle: string, context: string, links: OwnLink[]): string[] {
  const profiles = links
    .map(({ url }) => new URL(url))
    .filter((url) => findNetwork(url) && getPath(url).replace(/^\/@?|\/$/g, '') === handle.toLowerCase());
  const mentioned = NETWORKS.filter(({ name }) => name.test(context));
  const matching = profiles.filter(
    (url) => mentioned.length === 0 || mentioned.some((network) => network === findNetwork(url)),
  );
  return [...new Set(matching.map((url) => getHost(url) + url.pathname.replace(/\/$/, '')))];
}
