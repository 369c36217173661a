import { measureText, type Typeface } from './fonts';
import type { FontRole } from './pairs';

/** The system fonts that are shown until the web fonts arrive. The fonts of one role have nearly the same widths. */
const SYSTEM_FONTS: Record<FontRole, string> = {
  heading: 'local("Times New Roman"),local("Liberation Serif")',
  body: 'local(Arial),local("Liberation Sans"),local(Roboto)',
};

/** Titles are shrunk until they only just fit, so a heading's fallback should rather be too narrow than too wide. */
const SAFETY_FACTOR: Record<FontRole, number> = { heading: 0.99, body: 1 };

interface CharacterGroup {
  /** Without a range, the group has all characters that no later group has. */
  unicodeRange?: string;
  sample: string;
  /** The sample's width in em, in the system font of each role. */
  systemWidth: Record<FontRole, number>;
}

/** Ordinary sentences, so that each letter is about as frequent as in a hotel's texts. */
const LATIN_LETTERS = [
  'our hotel stands above the village where guests find warm rooms a sauna and fine dining',
  'jedes zimmer hat einen balkon mit blick auf die berge',
  'odalarımız ormana bakar ve kahvaltı her sabah sunulur',
]
  .join('')
  .replaceAll(' ', '');
const CYRILLIC_LETTERS = [
  'тихие номера выходят окнами на долину а завтрак для гостей подают до десяти часов',
  'после катания можно отдохнуть в бассейне или ресторане',
]
  .join('')
  .replaceAll(' ', '');

const SPACE: CharacterGroup = { unicodeRange: 'U+20', sample: ' ', systemWidth: { heading: 0.25, body: 0.278 } };

/** One scale is not enough: Oranienbaum has small letters as wide as those of Times, but far narrower capitals. */
const LATIN_GROUPS: CharacterGroup[] = [
  { sample: LATIN_LETTERS, systemWidth: { heading: 71.23, body: 78.83 } },
  {
    unicodeRange: 'U+41-5a,U+c0-de,U+11e,U+130,U+15e',
    sample: LATIN_LETTERS.toUpperCase(),
    systemWidth: { heading: 105.73, body: 106.44 },
  },
  SPACE,
];
const CYRILLIC_GROUPS: CharacterGroup[] = [
  { sample: CYRILLIC_LETTERS, systemWidth: { heading: 56.29, body: 62.2 } },
  {
    unicodeRange: 'U+41-5a,U+400-42f',
    sample: CYRILLIC_LETTERS.toUpperCase(),
    systemWidth: { heading: 77.77, body: 79.18 },
  },
  SPACE,
];

export function formatPercent(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`;
}

/**
 * The `@font-face` rules of the family `heading-fallback` or `body-fallback`. They scale a system font to the web font's
 * metrics, so that lines keep their breaks when it arrives. `script` is the language's, such as "Latn".
 */
export function buildFallbackFaces({ role, font, scale }: Typeface, script: string): string[] {
  const groups = script === 'Cyrl' ? CYRILLIC_GROUPS : LATIN_GROUPS;
  return groups.map(({ unicodeRange, sample, systemWidth }) => {
    const widthRatio = (SAFETY_FACTOR[role] * measureText(font, sample)) / systemWidth[role];
    const descriptors = [
      `font-family:${role}-fallback`,
      `src:${SYSTEM_FONTS[role]}`,
      `size-adjust:${formatPercent(widthRatio * scale)}`,
    ];
    if (unicodeRange) descriptors.push(`unicode-range:${unicodeRange}`);
    // A browser takes the baseline from the face that has the space, and multiplies these values by its size-adjust.
    if (unicodeRange === SPACE.unicodeRange) {
      const toOverride = (units: number): string => formatPercent(Math.abs(units) / font.unitsPerEm / widthRatio);
      descriptors.push(`ascent-override:${toOverride(font.ascent)}`, `descent-override:${toOverride(font.descent)}`);
    }
    return `@font-face{${descriptors.join(';')}}`;
  });
}
