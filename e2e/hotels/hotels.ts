import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { storeForecast } from '@/lib/forecast/store';
import { listDays } from '@/lib/format/days';
import { npmCi } from '../support/packages';
import { mustRun } from '../support/project';
import { editorOf } from '../support/scratch-site';
import { NO_SETTINGS, RESORT, SITE_DATE } from '../support/sites';

/** "blank" is what `new --blank` creates. The others are fixtures that grew from that, by content alone. */
const GROWN_HOTELS = ['blank', 'guest-house', 'seaside', 'alpenrose'];
/** The frozen copy of the sample, which has every kind of page, in the other designs. */
export const REDESIGNED_HOTELS = ['sample-editorial', 'sample-resort'];
export const HOTELS = [...GROWN_HOTELS, ...REDESIGNED_HOTELS];

const ANSWERS =
  '--name "Villa Aurora" --languages en,de --phone "+39 0341 000000" --email posta@aurora.test --street "Via del Lago 3" --town Varenna';

function createBlankSite(): string {
  const project = path.resolve('.cache/e2e/projects/blank');
  rmSync(project, { recursive: true, force: true });
  mustRun('.', `node scripts/new/cli.mjs new "${project}" --blank ${ANSWERS}`);
  npmCi(project);
  return project;
}

/** A forecast that never expires keeps the build from asking MET Norway. Each day is a degree colder than the last. */
function storeTestForecast(altitude: number, temperature: number) {
  const position = { latitude: 0, longitude: 0, altitude };
  const steps = listDays(SITE_DATE, 6).flatMap((day, index) =>
    ['00', '06', '12', '18'].map((hour) => ({
      time: `${day}T${hour}:00:00Z`,
      temperature: temperature - index,
      wind: 5,
      sky: 'snow' as const,
      hours: 6,
    })),
  );
  storeForecast(position, { issued: `${SITE_DATE}T00:20:00Z`, steps, expires: Number.MAX_SAFE_INTEGER });
  return position;
}

/** Arabic shows the German texts, and is there to test the layout from right to left. */
function redesignSample(name: string): string {
  const folder = path.resolve('.cache/e2e/redesigned', name);
  rmSync(folder, { recursive: true, force: true });
  cpSync(RESORT, folder, { recursive: true });
  const site = editorOf(folder);
  site.write('content/theme.json', JSON.stringify({ design: name.replace('sample-', ''), brand: '#0b5fa5' }));
  site.set('content/site.json', 'languages', ['de', 'ru', 'ar']);
  site.set('content/site.json', 'missingTranslations', 'use-default');
  site.set('content/site.json', 'formerAddresses', undefined);
  site.write(
    'content/snow.json',
    JSON.stringify({
      date: SITE_DATE,
      summitDepth: 185,
      freshSnow: 15,
      lifts: { m2: 'wind' },
      pistes: { 3: 'closed' },
    }),
  );
  site.set('content/mountain.json', 'forecast', {
    base: storeTestForecast(2100, -4),
    summit: storeTestForecast(2600, -11),
  });
  return folder;
}

function findFiles(name: string, project: string): string {
  if (REDESIGNED_HOTELS.includes(name)) return redesignSample(name);
  return name === 'blank' ? project : path.resolve('e2e/fixtures', name);
}

/** Points the settings at a hotel, and returns the project that builds it. */
export function prepareHotel(name: string): string {
  if (!HOTELS.includes(name)) throw new Error(`Set E2E_HOTEL to one of ${HOTELS.join(', ')}.`);
  const project = name === 'blank' ? createBlankSite() : process.cwd();
  const files = findFiles(name, project);
  Object.assign(process.env, NO_SETTINGS, {
    CONTENT_DIR: path.join(files, 'content'),
    MESSAGES_DIR: path.join(files, 'messages'),
    OUT_DIR: path.join(project, '.cache/e2e', name),
  });
  return project;
}
