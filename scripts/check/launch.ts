import { launchList } from '@/lib/check/launch';
import type { FormattedDiagnostic } from '@/lib/source/errors';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';
import type { Diagnostic } from '@/lib/model/diagnostics';
import { groupBy } from '@/lib/model/values';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { resolveManualPaths } from '@/lib/source/product-root';
import { inspectSite } from './inspect';
import { sampleFiles } from './sample-files';
import { confirmTexts, formatSampleTexts, listSampleTexts } from './sample-text-list';

/** Formats one list item for each file and cause, with all the locations where it occurs. */
function formatItems(diagnostics: FormattedDiagnostic[]): string[] {
  return groupBy(diagnostics, ({ file, cause, fix }) => file + cause + fix).map((group) => {
    const [{ file, cause, fix }] = group;
    const places = group.flatMap(({ place }) => (place ? `\n      ${place}` : []));
    return resolveManualPaths(`${file}: ${cause} ${fix}${places.join('')}`);
  });
}

/** `karcam-site check:launch`: a to-do list that fails while anything of the sample hotel remains. */
export async function printLaunchList(): Promise<void> {
  const { errors, inspection, photos, settings } = await inspectSite();
  const samplePictures = photos.filter(({ sample }) => sample).map(({ src }) => PHOTO_FOLDER + src);
  const list = launchList(inspection, { settings, samplePictures, sampleFiles: sampleFiles(inspection.content) });
  const format = (diagnostics: Diagnostic[]): FormattedDiagnostic[] =>
    diagnostics.map((diagnostic) => formatForTerminal(diagnostic, settings));
  const warnings = formatItems(format(list.toReview));
  const tasks = {
    'Build errors': errors,
    Settings: format(list.tasks.settings),
    'Hotel details and texts': format(list.tasks.facts),
    'Legal texts and posts': format(list.tasks.texts),
    'Photos, video and logo': format(list.tasks.media),
  };
  // The longest section comes first, so that the others stay on the screen.
  const texts = listSampleTexts(inspection);
  if (texts.length > 0) console.log(formatSampleTexts(texts));
  let taskCount = texts.length;
  for (const [heading, diagnostics] of Object.entries(tasks)) {
    const lines = formatItems(diagnostics);
    taskCount += lines.length;
    if (lines.length > 0) console.log(`${heading}\n${lines.map((entry) => `[ ] ${entry}\n`).join('')}`);
  }
  if (warnings.length > 0) console.log(`Warnings to review\n${warnings.map((item) => `  ? ${item}\n`).join('')}`);
  console.log(
    taskCount > 0
      ? `Not ready to launch: ${taskCount} to do.`
      : resolveManualPaths('No sample content is left. For the manual checks, see docs/hotel/launch-checklist.md.'),
  );
  process.exitCode = taskCount > 0 ? 1 : 0;
}

/** `karcam-site check:launch --confirm`. */
export async function confirmSampleTexts(names: string[]): Promise<void> {
  const { inspection, photos } = await inspectSite();
  const samplePictures = photos.filter(({ sample }) => sample).map(({ src }) => src);
  const count = confirmTexts(inspection, names, samplePictures);
  console.log(`Confirmed ${count === 1 ? '1 text' : `${count} texts`} as true of the hotel, in confirmed.json.`);
}
