// Only `karcam-site upgrade` runs migrations. They import nothing of the live model, parser or checks, so that each
// keeps producing the same files whatever later releases change.
import { formatOf } from './detect-format';
import { migrateFormat1 } from './format-1';
import { migrateFormat2 } from './format-2';
import { SITE_FILE, type HotelFiles } from './hotel-files';
import { MigrationError } from './migration-error';
import { readJson } from './read-json';

export { formatOf, MigrationError, type HotelFiles };

/** The first one converts format 1 to format 2, and so on. */
const MIGRATIONS = [migrateFormat1, migrateFormat2];
const LATEST_FORMAT = MIGRATIONS.length + 1;

function unknownFormatError({ texts }: HotelFiles): MigrationError {
  const { diagnostics } = readJson(SITE_FILE, texts.get(SITE_FILE) ?? '{}');
  if (diagnostics.length > 0) return new MigrationError(diagnostics);
  const cause = 'The file is missing or unreadable, or does not say which format the content is in.';
  const fix =
    'Restore its "formatVersion", which is 2 for content of release 2 and 3 for content of release 3. ' +
    'Content of release 1 has none, and is recognised by content/rooms.json and "pictures" in this file.';
  return new MigrationError([{ file: SITE_FILE, cause, fix }]);
}

/**
 * Returns a hotel's files in the latest format. `diagnostics` lists the files that could not be read. Throws a
 * MigrationError if something would be lost. Other errors in the content are carried over for the check to report.
 */
export function migrate(hotel: HotelFiles & { diagnostics: readonly { file: string }[] }): HotelFiles {
  const version = formatOf(hotel);
  if (version === LATEST_FORMAT) return hotel;
  if (hotel.diagnostics.length > 0) {
    const cause = 'The file is too large or cannot be opened.';
    const fix = 'Check its size and permissions, or move it out of the folder.';
    throw new MigrationError(hotel.diagnostics.map(({ file }) => ({ file, cause, fix })));
  }
  if (version === undefined) throw unknownFormatError(hotel);
  if (version > LATEST_FORMAT) {
    const cause = `This content is in format ${version}, and this release reads formats up to ${LATEST_FORMAT}.`;
    throw new MigrationError([{ file: SITE_FILE, cause, fix: 'Upgrade with a newer release.' }]);
  }
  return MIGRATIONS.slice(version - 1).reduce<HotelFiles>((files, migration) => migration(files), hotel);
}
