import { clampChroma, formatHex, interpolate, oklch, wcagContrast } from 'culori';

/** The colours of one scheme, as `#rrggbb`. styles/tokens.css has a token for each. */
export interface Scheme {
  bg: string;
  bgAlt: string;
  text: string;
  muted: string;
  accent: string;
  rule: string;
  control: string;
  error: string;
  button: string;
  buttonHover: string;
  onButton: string;
}

export interface Palette {
  light: Scheme;
  /** The dark theme, and the parts that are dark in both themes. */
  dark: Scheme;
  /** Laid over a picture, behind text. */
  scrim: string;
  /** Laid over the page, behind a dialog. */
  backdrop: string;
}

/** Chosen by eye, for a hotel that names no colour. */
const DEFAULT_PALETTE: Palette = {
  light: {
    bg: '#f7f2e7',
    bgAlt: '#ece4d1',
    text: '#12302f',
    muted: '#4a5e5d',
    accent: '#735c26',
    rule: '#cfc5ac',
    control: '#74807a',
    error: '#9c3820',
    button: '#12393f',
    buttonHover: '#1d4f50',
    onButton: '#fbf5e8',
  },
  dark: {
    bg: '#0a2229',
    bgAlt: '#12393f',
    text: '#fbf5e8',
    muted: '#b2c4c1',
    accent: '#cdbb8e',
    rule: '#2f5257',
    control: '#7c9696',
    error: '#f2a88c',
    button: '#cdbb8e',
    buttonHover: '#e0d2ad',
    onButton: '#0a2229',
  },
  scrim: '#0a2229',
  backdrop: '#051216',
};

/** WCAG AA asks 4.5 of text and 3 of a control's border. The rest allows for how browsers round and blend. */
const TEXT_CONTRAST = 4.6;
const BORDER_CONTRAST = 3.1;

/** A colour's hue at another lightness, and no more vivid than `maxChroma` or the screen allow. */
function tone(colour: string, lightness: number, maxChroma = Infinity): string {
  const { c = 0, h } = oklch(colour) ?? {};
  return formatHex(clampChroma({ mode: 'oklch', l: lightness, c: Math.min(c, maxChroma), h }, 'oklch'));
}

function lightnessOf(colour: string): number {
  return oklch(colour)?.l ?? 0;
}

/** The colour itself if it stands out from the ground, or else the nearest darker or lighter tone that does. */
function readableOn(ground: string, colour: string, contrast = TEXT_CONTRAST): string {
  const step = lightnessOf(ground) > 0.6 ? -0.005 : 0.005;
  const isOnRightSide = (found: string): boolean => (lightnessOf(found) - lightnessOf(ground)) * step > 0;
  let found = colour;
  for (let l = lightnessOf(colour); !isOnRightSide(found) || wcagContrast(found, ground) < contrast; l += step) {
    found = tone(colour, l);
  }
  return found;
}

/** A golden accent makes the paper cream. Any other would make it pink or mint, so there the brand tints it, faintly. */
function paper(brand: string, accent: string, lightness: number, chroma: number): string {
  const { h = 0 } = oklch(accent) ?? {};
  return h > 55 && h < 115 ? tone(accent, lightness, chroma) : tone(brand, lightness, chroma * 0.6);
}

function darkScheme(brand: string, accent: string): Scheme {
  const depth = Math.min(0.37, Math.max(0.29, lightnessOf(brand)));
  const bg = tone(brand, depth - 0.11, 0.065);
  const bgAlt = tone(brand, depth, 0.115);
  // Light enough for small capitals over a picture to need no black scrim.
  const highlight = readableOn(bgAlt, lightnessOf(accent) < 0.78 ? tone(accent, 0.78) : accent);
  return {
    bg,
    bgAlt,
    text: paper(brand, accent, 0.97, 0.018),
    muted: readableOn(bgAlt, tone(brand, 0.83, 0.025)),
    accent: highlight,
    rule: tone(brand, depth + 0.09, 0.07),
    control: readableOn(bgAlt, tone(brand, 0.66, 0.04), BORDER_CONTRAST),
    error: readableOn(bgAlt, DEFAULT_PALETTE.dark.error),
    button: highlight,
    buttonHover: tone(highlight, lightnessOf(highlight) + (lightnessOf(highlight) > 0.88 ? -0.07 : 0.07)),
    onButton: bg,
  };
}

function lightScheme(brand: string, accent: string): Scheme {
  const bgAlt = paper(brand, accent, 0.935, 0.02);
  const button = readableOn(bgAlt, brand);
  // A pale accent darkened to ink turns to mud, so a brand colour with some life in it does that work.
  const ink = lightnessOf(accent) > 0.65 && (oklch(button)?.c ?? 0) > 0.06 ? button : accent;
  return {
    bg: paper(brand, accent, 0.978, 0.008),
    bgAlt,
    text: tone(brand, 0.27, 0.035),
    muted: readableOn(bgAlt, tone(brand, 0.46, 0.025)),
    accent: readableOn(bgAlt, ink),
    rule: paper(brand, accent, 0.83, 0.035),
    control: readableOn(bgAlt, tone(brand, 0.59, 0.018), BORDER_CONTRAST),
    error: readableOn(bgAlt, DEFAULT_PALETTE.light.error),
    button,
    buttonHover: tone(button, lightnessOf(button) + (lightnessOf(button) < 0.36 ? 0.08 : -0.07)),
    onButton: paper(brand, accent, 0.97, 0.018),
  };
}

/** Every colour of the site from two. Hues are kept, and lightness is set in OKLCH so that any two keep WCAG AA. */
export function paletteOf(colours: { brand?: string; accent?: string }): Palette {
  if (!colours.brand && !colours.accent) return DEFAULT_PALETTE;
  const { brand = DEFAULT_PALETTE.light.button, accent = DEFAULT_PALETTE.dark.accent } = colours;
  // Nearly black, so that a photograph keeps its own colours under it.
  const shade = tone(brand, 0.15, 0.015);
  return { light: lightScheme(brand, accent), dark: darkScheme(brand, accent), scrim: shade, backdrop: shade };
}

/** The least opacity at which a scrim makes this text readable on a white picture. */
export function scrimOpacity(scrim: string, text: string): number {
  const overWhite = (alpha: number): string => formatHex(interpolate(['#fff', scrim])(alpha));
  let percent = 50;
  while (percent < 100 && wcagContrast(text, overWhite(percent / 100)) < TEXT_CONTRAST) percent++;
  return percent / 100;
}

/** Whether a picture of this average colour would show the edge of a scrim. */
export function isBright(colour: string): boolean {
  return lightnessOf(colour) > 0.5;
}
