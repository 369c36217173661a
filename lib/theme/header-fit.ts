import type { Typeface } from './fonts';

/** In px, as header.module.css sets the bar at its tightest. */
const BAR = { letter: 12, tracking: 0.72, gap: 16, arrow: 18, name: 28, logo: 48, tools: 210, margins: 0.112 };

interface Header {
  links: { label: string; isGroup: boolean }[];
  /** On the booking button. */
  book: string;
  name: string;
  language: string;
}

/** In em. Every page has the same header, and shaping text is slow. */
const widths = new Map<string, number>();

function widthOf({ font, scale, source }: Typeface, text: string, size: number): number {
  const width = widths.get(source.hash + text) ?? font.layout(text).advanceWidth / font.unitsPerEm;
  widths.set(source.hash + text, width);
  return width * scale * size;
}

/** The narrowest screen on which the header's links fit on one line. Below it they collapse into the menu. */
export function headerFit(
  { links, book, name, language }: Header,
  fonts: { heading: Typeface; body: Typeface },
): 'laptop' | 'desktop' | 'never' {
  const caps = (text: string): number =>
    widthOf(fonts.body, text.toLocaleUpperCase(language), BAR.letter) + text.length * BAR.tracking;
  const row = links.reduce((sum, { label, isGroup }) => sum + caps(label) + BAR.gap + (isGroup ? BAR.arrow : 0), 0);
  const fits = (screen: number): boolean => {
    const bar = screen * (1 - BAR.margins);
    const brand = Math.min(bar * 0.24, BAR.logo + widthOf(fonts.heading, name, BAR.name));
    return brand + row + caps(book) + BAR.tools <= bar;
  };
  return fits(1280) ? 'laptop' : fits(1440) ? 'desktop' : 'never';
}
