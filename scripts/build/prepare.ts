// Runs before every build (see next.config.ts).
import { ProblemError, formatProblem } from '@/lib/source/errors';
import { getSettings } from '@/lib/source/settings';
import { assertExportFolder } from './publish';
import { prepareIcons } from '../photos/icons';
import { preparePhotos } from '../photos/pipeline';
import { inspectSite } from '../check/inspect';
import { main } from '../support/main';

await main(async () => {
  // Wrong settings are told alone, since they say where the content is.
  const settings = getSettings();
  if (settings.output === 'export') assertExportFolder(settings.outDir);

  const { errors, warnings } = await inspectSite();
  for (const warning of warnings) console.warn(`Warning: ${formatProblem(warning)}\n`);
  if (errors.length > 0) throw new ProblemError(errors);
  await prepareIcons();
  await preparePhotos();
});
