import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DiagnosticError, diagnosticToString } from '@/lib/source/errors';
import { getSettings } from '@/lib/source/settings';
import { buildDay, buildId } from './freshness';
import { assertExportFolder } from './sync-export';
import { BUILD_RECORD, type BuildRecord } from './staging';
import { prepareForecast } from './prepare-forecast';
import { storeSlugs } from './store-slugs';
import { prepareIcons } from '../photos/icons';
import { preparePhotos } from '../photos/pipeline';
import { inspectSite } from '../check/inspect';
import { withProgress } from '../support/progress';
import { hashProductFiles, listSourceFiles } from './source-files';

/** The step before Next builds: it checks the site, fetches its forecast and encodes its photos. */
export async function prepareBuild(): Promise<void> {
  // Invalid settings throw before the content is checked, because they say where the content is.
  const settings = getSettings();
  if (settings.output === 'export') assertExportFolder(settings.outDir);

  storeSlugs();

  // This is recorded before the check, so that a file saved during this build counts as a change for the next one.
  const day = buildDay(settings);
  const record: BuildRecord = {
    id: buildId({ ...settings, date: day }),
    sourceId: hashProductFiles(listSourceFiles()),
    day,
  };
  mkdirSync(path.dirname(BUILD_RECORD), { recursive: true });
  writeFileSync(BUILD_RECORD, JSON.stringify(record));
  if (settings.date)
    console.warn(`Warning: SITE_DATE is set, so the site is built as it would be on ${day}. Do not deploy it.\n`);

  const { errors, warnings } = await withProgress('Checking the content', inspectSite);
  for (const warning of warnings) console.warn(`Warning: ${diagnosticToString(warning)}\n`);
  if (errors.length > 0) throw new DiagnosticError(errors);
  await prepareForecast();
  await prepareIcons();
  await preparePhotos();
}
