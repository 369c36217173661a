/** One of the hotel's URLs. Its host may be shared with others, as a social network's is. */
export interface OwnLink {
  url: string;
  /** Excludes subpaths and queries, for an engine's start page that serves other hotels too. */
  exact?: boolean;
}

/** All of the hotel's official channels, as serializable props for the browser. */
export interface KnownChannels {
  /** With "+" and the country code. The first one sets the default country for numbers without a code. */
  phones: string[];
  emails: string[];
  links: OwnLink[];
  ibans: string[];
}

export interface Verdict {
  /** As pasted, with invisible characters made visible. */
  text: string;
  listed: boolean;
  /** It contains invisible or look-alike characters. */
  disguised?: boolean;
  /** It looks like a channel but could not be parsed. */
  unreadable?: boolean;
  /** It is probably a booking number, a price or prose, but could be dialled or opened. It gets no warning. */
  doubtful?: boolean;
  /** The host that a link really opens, if its text suggests another. */
  leadsTo?: string;
  /** For an @handle, the hotel's profiles that have it. */
  profiles?: string[];
}

/** Reports each channel of one type, and returns the text without them. */
export type Finder = (text: string, known: KnownChannels, report: (verdict: Verdict) => void) => string;

export const MAX_PASTE_LENGTH = 5000;
