// Plain JavaScript, so that Jest's configuration can load it.
import { Buffer } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';

/** Holds the content/ and messages/ of the resort, the hotel that most tests use. */
const SOURCE = 'e2e/fixtures/resort';
/** The width and height of each picture that SOURCE does without, by its path below content/photos. */
const PICTURE_SIZES = 'e2e/fixtures/resort/pictures.json';
const SAMPLE_MARK = 'Sample illustration';
const RESORT = '.cache/e2e/resort';

function filesBelow(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'))
    .sort();
}

const bytesOf = (file) => (existsSync(file) ? readFileSync(file) : undefined);

/** The sample's own picture while the project has it. Otherwise a plain one, whose colour follows from its name. */
async function picture(name, [width, height]) {
  for (const folder of ['.', RESORT]) {
    const bytes = bytesOf(`${folder}/${name}`);
    if (bytes?.includes(SAMPLE_MARK)) return bytes;
  }
  const [r, g, b] = createHash('sha256').update(name).digest();
  return sharp({ create: { width, height, channels: 3, background: { r, g, b } } })
    .withExif({ IFD0: { ImageDescription: SAMPLE_MARK } })
    .toFormat(path.extname(name).slice(1))
    .toBuffer();
}

/** All sites share public/, so where a hotel has removed the sample's film the resort shows that hotel's, or none. */
function withAvailableFilm(siteFile) {
  const { film, ...site } = JSON.parse(siteFile);
  const films = filesBelow('public').flatMap((file) => (file.endsWith('.mp4') ? `/${file}` : []));
  if (films.includes(film.landscape) && films.includes(film.portrait)) return siteFile;
  return Buffer.from(JSON.stringify({ ...site, film: films[0] && { landscape: films[0], portrait: films.at(-1) } }));
}

/** Puts the resort together in RESORT. A file that is already right is left alone, so that its build stays fresh. */
export async function assembleResort() {
  const namesIn = (root) =>
    ['content', 'messages'].flatMap((top) => filesBelow(`${root}/${top}`).map((file) => `${top}/${file}`));
  const files = new Map(
    namesIn(SOURCE)
      .filter((name) => !name.startsWith('content/schemas/'))
      .map((name) => [name, readFileSync(`${SOURCE}/${name}`)]),
  );
  files.set('content/site.json', withAvailableFilm(files.get('content/site.json')));
  for (const [src, size] of Object.entries(JSON.parse(readFileSync(PICTURE_SIZES, 'utf8')))) {
    files.set(`content/photos/${src}`, await picture(`content/photos/${src}`, size));
  }

  for (const name of namesIn(RESORT)) if (!files.has(name)) rmSync(`${RESORT}/${name}`);
  for (const [name, bytes] of files) {
    if (bytesOf(`${RESORT}/${name}`)?.equals(bytes)) continue;
    mkdirSync(path.dirname(`${RESORT}/${name}`), { recursive: true });
    writeFileSync(`${RESORT}/${name}`, bytes);
  }
}
