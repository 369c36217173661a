// Everything that passes between a page and its analytics frame. The providers' tags can learn nothing else.
import type { SiteEvent } from '@/lib/browser/site-events';
import type { ServiceId } from '@/lib/hotel/analytics';

/** Not `.html`, which some hosts redirect to a URL without it, and which the export would treat as a page. */
export const FRAME_PATH = '/analytics_frame.htm';

export type ServiceIds = Partial<Record<ServiceId, string>>;

export interface PageView {
  url: string;
  referrer: string;
  title: string;
}

/** The providers' own cookies and local storage, as values by name. */
export interface StoredValues {
  cookies: Record<string, string>;
  local: Record<string, string>;
}

/** The first message. It carries the port for all later messages. */
export interface StartMessage {
  ids: ServiceIds;
  view: PageView;
  stored: StoredValues;
}

export type PageMessage =
  | { type: 'event'; name: SiteEvent }
  /** Another tab may have changed the stored values while this one was not in use. */
  | { type: 'focus'; stored: StoredValues }
  | { type: 'blur' }
  /** Asks what Google's cross-domain linker would add to a link to this URL. */
  | { type: 'decorate'; url: string }
  | { type: 'stop' };

export interface CookieWrite {
  name: string;
  value: string;
  /** In seconds. Zero or less deletes the cookie, and a session cookie has none. */
  maxAge?: number;
  domain?: string;
}

export type FrameMessage =
  | { type: 'cookie'; cookie: CookieWrite }
  /** A null value removes the key. */
  | { type: 'local'; key: string; value: string | null }
  | { type: 'tagLoaded' }
  | { type: 'decorated'; linker: string | null }
  | { type: 'stopped' };
