import { launchList } from '@/lib/check/launch';
import type { WordedProblem } from '@/lib/source/errors';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';
import type { Problem } from '@/lib/model/problems';
import { groupBy } from '@/lib/model/values';
import { inWords } from '@/lib/source/in-words';
import { inspectSite } from './inspect';
import { sampleFiles } from './sample-files';
import { confirmTexts, formatSampleTexts, listSampleTexts } from './sample-text-list';

/** One entry for each file and cause, with all of its places. */
function entries(problems: WordedProblem[]): string[] {
  return groupBy(problems, ({ file, cause, fix }) => file + cause + fix).map((group) => {
    const [{ file, cause, fix }] = group;
    const places = group.flatMap(({ place }) => (place ? `\n      ${place}` : []));
    return `${file}: ${cause} ${fix}${places.join('')}`;
  });
}

/** `karcam-site check:launch`: a to-do list that fails while anything of the sample hotel remains. */
export async function printLaunchList(): Promise<void> {
  const { errors, inspection, photos, settings } = await inspectSite();
  const samplePictures = photos.filter(({ sample }) => sample).map(({ src }) => PHOTO_FOLDER + src);
  const list = launchList(inspection, { settings, samplePictures, sampleFiles: sampleFiles(inspection.content) });
  const worded = (problems: Problem[]): WordedProblem[] => problems.map((found) => inWords(found, settings));
  const doubts = worded(list.doubts);
  const tasks = {
    'Mistakes that stop the build': errors,
    Settings: worded(list.tasks.settings),
    'Facts and words': worded(list.tasks.facts),
    'Legal texts and posts': worded(list.tasks.texts),
    'Pictures, film and logo': worded(list.tasks.media),
  };
  // The longest part comes first, so that the others stay on the screen.
  const texts = listSampleTexts(inspection);
  if (texts.length > 0) console.log(formatSampleTexts(texts));
  let open = texts.length;
  for (const [heading, problems] of Object.entries(tasks)) {
    const lines = entries(problems);
    open += lines.length;
    if (lines.length > 0) console.log(`${heading}\n${lines.map((entry) => `[ ] ${entry}\n`).join('')}`);
  }
  if (doubts.length > 0)
    console.log(
      `Worth a look\n${entries(doubts)
        .map((entry) => `  ? ${entry}\n`)
        .join('')}`,
    );
  console.log(
    open > 0
      ? `Not ready to launch: ${open} to do.`
      : 'No sample value remains. Go on with docs/hotel/launch-checklist.md, for what no program can check.',
  );
  process.exitCode = open > 0 ? 1 : 0;
}

/** `karcam-site check:launch --confirm`. */
export async function confirmSampleTexts(names: string[]): Promise<void> {
  const { inspection, photos } = await inspectSite();
  const samplePictures = photos.filter(({ sample }) => sample).map(({ src }) => src);
  const count = confirmTexts(inspection, names, samplePictures);
  console.log(`Confirmed ${count === 1 ? '1 text' : `${count} texts`} as true of the hotel, in confirmed.json.`);
}
