import type { Locale } from '@/i18n/locales';
import { filterBlocks, type BlockOf } from '@/lib/model/blocks';
import { homeContent } from '@/lib/model/content-types/home';
import { mountainContent } from '@/lib/model/content-types/mountain';
import { customPageContent } from '@/lib/model/content-types/pages';
import { find, getLanguages, list } from '@/lib/source/content';

export interface Embed {
  /** What the guest's click loads. */
  src: string;
  /** The same content on its own site. */
  href: string;
  /** The host of `src`, as a guest would name it. */
  service: string;
  /** A webcam's still picture, which a frame would show at its full size. */
  isPicture: boolean;
}

const YOUTUBE_HOST = /^((www|m)\.)?(youtube(-nocookie)?\.com|youtu\.be)$/;
const VIMEO_HOST = /^((www|player)\.)?vimeo\.com$/;

/** A video's own page refuses to be framed. Its player does not, and has a variant that tracks less. */
function findPlayerUrl({ hostname, pathname, searchParams }: URL): string | undefined {
  if (YOUTUBE_HOST.test(hostname)) {
    const id = searchParams.get('v') ?? /^\/(?:(?:embed|shorts|live)\/)?([\w-]+)\/?$/.exec(pathname)?.[1];
    const query = new URLSearchParams([...searchParams].filter(([name]) => !['v', 'si', 't'].includes(name)));
    const start = parseInt(searchParams.get('t') ?? '', 10);
    if (start) query.set('start', String(start));
    const player = id === 'playlist' ? 'videoseries' : id;
    return (
      player && `https://www.youtube-nocookie.com/embed/${encodeURIComponent(player)}${query.size ? `?${query}` : ''}`
    );
  }
  const [, id, unlistedKey] = (VIMEO_HOST.test(hostname) && /^(?:\/video)?\/(\d+)(?:\/(\w+))?/.exec(pathname)) || [];
  const key = unlistedKey ?? searchParams.get('h');
  return id && `https://player.vimeo.com/video/${id}?${new URLSearchParams({ ...(key && { h: key }), dnt: '1' })}`;
}

/** A language without a URL of its own gets the default language's, or else any. */
export function getEmbed(locale: Locale, { url }: Pick<BlockOf<'embed'>, 'url'>): Embed | undefined {
  const href = typeof url === 'string' ? url : (url[locale] ?? url[getLanguages()[0]] ?? Object.values(url)[0]);
  if (!href) return undefined;
  const src = new URL(findPlayerUrl(new URL(href)) ?? href);
  const isPicture = /\.(jpe?g|png|gif|webp|avif)$/i.test(src.pathname);
  return { src: src.href, href, service: src.hostname.replace(/^www\./, ''), isPicture };
}

export function getWebcamEmbed(locale: Locale): Embed | undefined {
  const url = find(mountainContent)?.webcam?.url;
  return url ? getEmbed(locale, { url }) : undefined;
}

/** The services that a guest can load on the site's pages in this language. */
export function listEmbeddedServices(locale: Locale): string[] {
  const blocks = [...list(homeContent), ...list(customPageContent)].flatMap((page) =>
    filterBlocks(page.blocks, 'embed'),
  );
  const services = blocks.flatMap((block) => [getEmbed(locale, block)?.service ?? [], block.otherHosts].flat());
  return [...new Set(services.concat(getWebcamEmbed(locale)?.service ?? []))];
}
