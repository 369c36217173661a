import { checkSnapshot, type Inspection } from '@/lib/check';
import { PHOTO_FOLDER, isPicture } from '@/lib/model/photo-names';
import { createDiagnostic, mergeDiagnostics, type Diagnostic } from '@/lib/model/diagnostics';
import { scanPhotos, type ScannedPhoto } from '@/lib/photos/inspect';
import type { FormattedDiagnostic } from '@/lib/source/errors';
import { formatForTerminal } from '@/lib/source/format-for-terminal';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { checkSettings, getSettings, type Settings } from '@/lib/source/settings';
import { checkPublicFolder } from '../build/public-folder';
import { checkEnvFiles } from './env-files';
import { checkPublicFiles } from './public-files';
import { checkThemeFiles, drawableCharacters } from './theme-files';

export interface SiteInspection {
  /** These stop a build. */
  errors: FormattedDiagnostic[];
  warnings: FormattedDiagnostic[];
  /** The errors in the hotel's files, before they are formatted. */
  contentErrors: Diagnostic[];
  inspection: Inspection;
  photos: ScannedPhoto[];
  settings: Settings;
}

/** Reads the settings without the invalid ones, so that the other checks can still run. */
function usableSettings(diagnostics: FormattedDiagnostic[]): Settings {
  // The three EmailJS keys are valid only as a set, so they are dropped together.
  const settingGroup = (name = ''): string => name.replace(/(EMAILJS).*/, '$1');
  const usable = Object.entries(process.env).filter(
    ([name]) => !diagnostics.some(({ place }) => settingGroup(place) === settingGroup(name)),
  );
  return getSettings(Object.fromEntries(usable));
}

/** Runs the checks in lib/check, and those that need Node: settings, and the contents of fonts, images and videos. */
export async function inspectSite(): Promise<SiteInspection> {
  const settingErrors = checkSettings();
  const settings = usableSettings(settingErrors);
  const snapshot = readSnapshot(settings);
  const inspection = checkSnapshot(snapshot, {
    bookingUrl: settings.bookingUrl,
    emailKeys: settings.emailKeys,
    fonts: (content) => drawableCharacters(content, settings),
  });
  const { photos, errors: photoErrors } = await scanPhotos(snapshot, settings);
  const env = checkEnvFiles();
  const format = (diagnostics: Diagnostic[]): FormattedDiagnostic[] =>
    diagnostics.map((diagnostic) => formatForTerminal(diagnostic, settings));
  const found = mergeDiagnostics([
    inspection,
    { errors: checkPublicFolder(inspection.content) },
    await checkThemeFiles(inspection.content, settings),
    await checkPublicFiles(inspection.content, settings),
  ]);
  const readable = new Set(photos.map(({ src }) => PHOTO_FOLDER + src));
  const unreadable = snapshot.files.filter(
    (file) => file.startsWith(PHOTO_FOLDER) && isPicture(file) && !readable.has(file),
  );
  return {
    contentErrors: [...found.errors, ...unreadable.map((file) => createDiagnostic('notAPicture', { file }))],
    errors: [...settingErrors, ...env.errors, ...format(found.errors), ...photoErrors],
    warnings: [...env.warnings, ...format(found.warnings)],
    inspection,
    photos,
    settings,
  };
}
