import { existsSync, watch } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { DiagnosticError, type FormattedDiagnostic } from '@/lib/source/errors';
import { productPath } from '@/lib/source/product-root';
import { getSettings } from '@/lib/source/settings';
import { prepareIcons } from '../photos/icons';
import { preparePhotos } from '../photos/pipeline';
import { LIVE_MODULE, liveModuleSource } from './live-module';

/** Copying a folder of photos raises many events, which should start one run. */
const DEBOUNCE_MS = 300;

function warn(error: unknown): void {
  console.warn(error instanceof DiagnosticError ? error.message : error);
}

/** Runs `work` once changes have settled, never twice at a time. */
function debounce(work: () => Promise<unknown>): () => void {
  let timer: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.then(work).catch(warn)), DEBOUNCE_MS);
  };
}

const refreshPages = debounce(() => writeFile(productPath(LIVE_MODULE), liveModuleSource()));
const refreshIcons = debounce(prepareIcons);
const refreshPhotos = debounce(() =>
  preparePhotos((diagnostics: FormattedDiagnostic[]) => warn(new DiagnosticError(diagnostics))).then(refreshPages),
);

/** Runs in a process beside `next dev` (see next.config.ts), and shows changes to the content as they are saved. */
export function watchContent(): void {
  const { contentDir, messagesDir } = getSettings();
  watch(contentDir, { recursive: true }, (_, name) => {
    if (/^(theme|hotel|brand)\b/.test(name ?? '')) refreshIcons();
    if (name?.startsWith('photos')) refreshPhotos();
    else refreshPages();
  }).on('error', warn);
  watch(messagesDir, (_, name) => name?.endsWith('.json') && refreshPages());
  if (existsSync('public')) watch('public', (_, name) => name === 'icon.svg' && refreshIcons());
  refreshPhotos();
  refreshIcons();

  // The pipe closes when the dev server ends, however it ends.
  process.stdin.on('close', () => process.exit()).resume();
}
