import { existsSync, watch } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { DiagnosticError, diagnosticToString, type FormattedDiagnostic } from '@/lib/source/errors';
import { productPath } from '@/lib/source/product-root';
import { getSettings } from '@/lib/source/settings';
import { prepareForecast } from '../build/prepare-forecast';
import { inspectSite } from '../check/inspect';
import { prepareIcons } from '../photos/icons';
import { preparePhotos } from '../photos/pipeline';
import { LIVE_MODULE, liveModuleSource } from './live-module';

/** Copying a folder of photos raises many events, which should start one run. */
const DEBOUNCE_MS = 300;

function printErrors(errors: FormattedDiagnostic[]): void {
  for (const error of errors) console.error(`Error: ${diagnosticToString(error)}\n`);
}

function warn(error: unknown): void {
  if (error instanceof DiagnosticError) printErrors(error.diagnostics);
  else console.warn(error);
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
const refreshPhotos = debounce(() => preparePhotos(printErrors).then(refreshPages));
const checkAndPrepare = debounce(async () => {
  const { errors, inspection } = await inspectSite();
  printErrors(errors);
  if (inspection.errors.length > 0) return;
  await prepareIcons();
  await prepareForecast();
});

function onSave(): void {
  refreshPages();
  checkAndPrepare();
}

/** Runs in a process beside `next dev` (see next.config.ts), and shows changes to the content as they are saved. */
export function watchContent(): void {
  const { contentDir, messagesDir } = getSettings();
  watch(contentDir, { recursive: true }, (_, name) => {
    if (name?.startsWith('photos')) refreshPhotos();
    else onSave();
  }).on('error', warn);
  watch(messagesDir, (_, name) => name?.endsWith('.json') && onSave());
  if (existsSync('public')) watch('public', (_, name) => name === 'icon.svg' && onSave());
  refreshPhotos();
  checkAndPrepare();

  // The pipe closes when the dev server ends, however it ends.
  process.stdin.on('close', () => process.exit()).resume();
}
