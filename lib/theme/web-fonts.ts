import { assetUrl, type Asset } from './assets';
import type { Typeface, Typefaces } from './fonts';
import type { FontRole } from './pairs';

type Subset = 'other' | 'cyrillic' | 'latin';

/** Turkish is in the Latin file: a file of its own would cost two more requests, and a second layout. */
const RANGES = {
  latin: '0-ff,11e-11f,130-131,152-153,15e-15f,2000-206f,20ac,2122,2212',
  cyrillic: '301,400-45f,490-491,4b0-4b1,2116',
};
/** A space and the joiners take part in the shaping of other scripts, so their file has them too. */
const JOINERS = [0x20, 0x200c, 0x200d];

/** System fonts that stand in until ours arrive, with their width as `Typeface` measures it. */
const STAND_INS = {
  heading: { src: 'local("Times New Roman"),local("Liberation Serif")', width: 28.4, generic: 'Georgia,serif' },
  body: { src: 'local(Arial),local("Liberation Sans"),local(Roboto)', width: 30.84, generic: 'system-ui,sans-serif' },
};

function isIn(subset: keyof typeof RANGES, code: number): boolean {
  return RANGES[subset].split(',').some((range) => {
    const [from = 0, to = from] = range.split('-').map((hex) => parseInt(hex, 16));
    return code >= from && code <= to;
  });
}

function holds(subset: Subset, code: number): boolean {
  if (subset !== 'other') return isIn(subset, code);
  return JOINERS.includes(code) || !(isIn('latin', code) || isIn('cyrillic', code));
}

function fontFile({ role, source, font }: Typeface, subset: Subset): Asset {
  return {
    url: assetUrl(`${role}-${subset}`, 'woff2', source, JSON.stringify([RANGES, JOINERS])),
    type: 'font/woff2',
    async make() {
      const { default: subsetFont } = await import('subset-font');
      const text = font.characterSet.flatMap((code) => (holds(subset, code) ? String.fromCodePoint(code) : []));
      const options = { targetFormat: 'woff2', noHinting: true } as const;
      return subsetFont(source.data, text.join(''), options);
    },
  };
}

/** A browser asks the last face first, so "other" needs no range. */
const SUBSETS: Subset[] = ['other', 'cyrillic', 'latin'];

export function fontFiles(face: Typeface): Asset[] {
  return SUBSETS.map((subset) => fontFile(face, subset));
}

const percent = (share: number): string => `${+(share * 100).toFixed(1)}%`;

function fontFaces(face: Typeface): string[] {
  return SUBSETS.map((subset) => {
    const range = subset === 'other' ? '' : `;unicode-range:U+${RANGES[subset].replaceAll(',', ',U+')}`;
    const size = face.scale < 1 ? `;size-adjust:${percent(face.scale)}` : '';
    return `@font-face{font-family:${face.family};font-display:swap;src:url(${fontFile(face, subset).url})${size}${range}}`;
  });
}

/** Scaled to the web font's measures, so that lines keep their breaks when that arrives. */
function standInFace({ role, font, width, scale }: Typeface): string {
  const size = width / STAND_INS[role].width;
  const metric = (units: number): string => percent(Math.abs(units) / font.unitsPerEm / size);
  const metrics = `ascent-override:${metric(font.ascent)};descent-override:${metric(font.descent)};line-gap-override:${metric(font.lineGap)}`;
  return `@font-face{font-family:${role}-stand-in;src:${STAND_INS[role].src};size-adjust:${percent(size * scale)};${metrics}}`;
}

/** The faces of one language, and the tokens that name them. */
export function fontCss({ heading, body }: Typefaces): string {
  const families = (role: FontRole, faces: Typeface[]): string =>
    [...faces.map(({ family }) => family), `${role}-stand-in`, STAND_INS[role].generic].join();
  const tokens = [
    `--font-heading:${families('heading', heading)}`,
    `--font-body:${families('body', body)}`,
    // The hotel's name looks the same in every language.
    `--font-name:${families('heading', heading.toReversed())}`,
  ];
  const standIns = [heading[0], body[0]].map(standInFace);
  return [...[...heading, ...body].flatMap(fontFaces), ...standIns, `:root{${tokens.join(';')}}`].join('');
}

/**
 * The files that decide a language's line breaks. At most three: HTTP/1.1 has six connections, and the two style
 * sheets and the first picture must not wait for one.
 */
export function fontPreloads({ heading, body }: Typefaces, language: string): string[] {
  const { script = '' } = new Intl.Locale(language).maximize();
  const subset = ({ Latn: 'latin', Cyrl: 'cyrillic' } as const)[script] ?? 'other';
  const files = [fontFile(heading[0], subset), fontFile(body[0], subset), fontFile(body[0], 'latin')];
  return [...new Set(files.map(({ url }) => url))];
}
