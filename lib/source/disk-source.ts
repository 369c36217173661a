// The content source of the build, the server and the commands.
import { checkSnapshot } from '@/lib/check';
import { readStoredForecast } from '@/lib/forecast/store';
import { photoKey } from '@/lib/model/photo-names';
import type { Diagnostic } from '@/lib/model/diagnostics';
import { isComplete, readContent, type ReadContent } from '@/lib/parse/read-content';
import { readManifest, type Manifest } from '@/lib/photos/manifest';
import { getTypefaces } from '@/lib/theme/fonts';
import { usesPublicIcon } from '@/lib/theme/icon';
import type { ContentSource } from './content-source';
import { DiagnosticError } from './errors';
import { formatForTerminal } from './format-for-terminal';
import { publishedContent } from './published-content';
import { readSnapshot } from './read-snapshot';
import { getSettings } from './settings';

/** How long `next dev` caches the content. The watcher waits longer than this before it refreshes a page. */
const DEV_CACHE_MS = 250;

interface CachedContent {
  /** The settings that the content was read with. */
  key: string;
  readAt: number;
  all: ReadContent;
  published: ReadContent;
}

function createError(diagnostics: Diagnostic[]): Error {
  return new DiagnosticError(diagnostics.map((diagnostic) => formatForTerminal(diagnostic)));
}

/** The full check is slow and a build has already run it, so it only runs here to explain unusable content. */
function readFromDisk(): ReadContent {
  const snapshot = readSnapshot();
  const { bookingUrl, date } = getSettings();
  const content = readContent(snapshot, bookingUrl);
  if (!isComplete(content)) throw createError(checkSnapshot(snapshot, { bookingUrl }).errors);
  return { ...content, today: date ?? content.today };
}

export function createDefaultSource(): ContentSource {
  let cached: CachedContent | undefined;
  let manifest: Manifest | undefined;

  function read(): CachedContent {
    const { CONTENT_DIR, MESSAGES_DIR, BOOKING_URL, SITE_DATE, NODE_ENV } = process.env;
    const key = [CONTENT_DIR, MESSAGES_DIR, BOOKING_URL, SITE_DATE].join('\n');
    const maxAge = NODE_ENV === 'development' ? DEV_CACHE_MS : Infinity;
    if (cached?.key !== key || performance.now() - cached.readAt > maxAge) {
      const all = readFromDisk();
      cached = { key, readAt: performance.now(), all, published: publishedContent(all) };
    }
    return cached;
  }

  return {
    getContent: () => read().published,
    getAllContent: () => read().all,
    getSettings,
    findRenditions(src) {
      // The photos are encoded before Next builds the pages. At any other time they may change.
      if (process.env.NEXT_PHASE !== 'phase-production-build') manifest = undefined;
      manifest ??= readManifest();
      return manifest.get(photoKey(src))?.renditions;
    },
    findForecast: readStoredForecast,
    // These two are imported on demand because they load sharp, which the middleware and most commands do not need.
    async getTones(photo) {
      const { readTones } = await import('@/lib/photos/read-tones');
      return readTones(photo);
    },
    async getLogos(theme) {
      const { getLogos: logosOf } = await import('@/lib/theme/logo');
      return logosOf(theme);
    },
    getHeadingFonts: (theme, language) => getTypefaces(theme, language).heading,
    usesPublicIcon,
    createError,
  };
}
