/** Far above any real hotel: a gallery of a thousand photos in four languages takes half a megabyte. */
export const LIMITS = {
  jsonBytes: 2_000_000,
  markdownBytes: 200_000,
  /** Brackets within brackets, or lists and quotations within each other. */
  depth: 32,
  /** Signs such as * _ [ < in one paragraph. */
  marks: 1000,
  /** Mistakes told of one file. */
  problems: 50,
};
