// Site code gets everything from outside through one content source. The default reads the disk. The editor's preview
// has no disk: it is bundled with the "editor-preview" condition (see `imports` in package.json) and sets its own.
import { createDefaultSource } from '#default-source';
import type { PlaceForecast } from '@/lib/forecast/types';
import type { Position } from '@/lib/model/content-types/mountain';
import type { Theme } from '@/lib/model/content-types/theme';
import type { Diagnostic } from '@/lib/model/diagnostics';
import type { ReadContent } from '@/lib/parse/read-content';
import type { Tones } from '@/lib/photos/tones';
import type { Photo, Renditions } from '@/lib/photos/types';
import type { Typeface } from '@/lib/theme/fonts';
import type { Logos } from '@/lib/theme/logo';
import type { Settings } from './settings';

/** The settings that affect pages. The others only concern the commands. */
export type SiteSettings = Pick<Settings, 'siteUrl' | 'bookingUrl' | 'emailKeys' | 'noindex'>;

export interface ContentSource {
  /** The content that pages show. Returns the same object until the content changes, and throws if it has errors. */
  getContent(): ReadContent;
  /** The same, plus the entries that are scheduled or have expired. */
  getAllContent(): ReadContent;
  getSettings(): SiteSettings;
  /** The resized files of a photo, by its path under content/photos. */
  findRenditions(src: string): Renditions | undefined;
  /** Undefined if the photo cannot be read yet. */
  getTones(photo: Photo): Promise<Tones | undefined>;
  /** The forecast that was last fetched for a position, however old. */
  findForecast(position: Position): PlaceForecast | undefined;
  getLogos(theme: Theme): Promise<Logos>;
  /** The fonts that headings are measured in. With none, headings keep their usual size. */
  getHeadingFonts(theme: Theme, language: string): Typeface[];
  usesPublicIcon(theme: Theme): boolean;
  /** The error to throw for content that a page cannot render. */
  createError(diagnostics: Diagnostic[]): Error;
}

let source: ContentSource | undefined;

export function getContentSource(): ContentSource {
  // Next runs pages, route handlers and the middleware in separate bundles and workers, so each creates its own.
  source ??= createDefaultSource();
  return source;
}

/** `undefined` returns to the default source, with an empty cache. */
export function setContentSource(newSource: ContentSource | undefined): void {
  source = newSource;
}
