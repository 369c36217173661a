/** Limits on a single file, far above any real hotel: a thousand photos in four languages take half a megabyte. */
export const LIMITS = {
  jsonBytes: 2_000_000,
  markdownBytes: 200_000,
  /** Nesting of brackets, lists or quotations. */
  depth: 32,
  /** Markdown characters such as * _ [ < in one paragraph. */
  marks: 1000,
  /** Diagnostics reported for one file. */
  diagnostics: 50,
};

/**
 * Every page's HTML lists all room types and offers, for its booking controls. Up to these numbers the pages keep to
 * their byte budget, which e2e/full/long-lists.spec.ts tests. More still work, and the check warns.
 */
export const LIST_LIMITS = { rooms: 30, offers: 24 };

export const POSTS_PER_PAGE = 6;

export const MEBIBYTE = 2 ** 20;
/** For a file in public/. Cloudflare rejects the whole deployment if one file is larger. */
export const MAX_FILE_MEBIBYTES = 25;

/** For a photo. */
export const MAX_MEGAPIXELS = 200;
