import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { getPhoto } from '@/lib/photos';
import { SAMPLE_MARK, scanPhotos } from '@/lib/photos/inspect';
import { listRenditionNames, manifestPath, photoCachePath, renditionPath } from '@/lib/photos/manifest';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { preparePhotos } from './pipeline';

jest.mock('../support/progress', () => ({ withProgress: (_label, work) => work(() => {}) }));
jest.setTimeout(120_000);

const BRICK = [200, 80, 40];
let root: string;

const plain = (width = 60, height = 40, [r, g, b] = BRICK) =>
  sharp({ create: { width, height, channels: 3, background: { r, g, b } } });
const at = (name: string) => path.join(root, 'photos/set', name);

async function drop(name: string, picture: sharp.Sharp | Buffer | string = plain().jpeg()) {
  writeFileSync(at(name), picture instanceof sharp ? await picture.toBuffer() : picture);
}

const photoOf = (src: string) => getPhoto({ src });

function filesOf(id: string) {
  const { sources, fallback } = photoOf(id);
  return [...sources, fallback].map(({ url }) => renditionPath(url));
}

async function expectColour(file: string, expected: number[], left = 5, top = 5) {
  const pixel = await sharp(file).extract({ left, top, width: 1, height: 1 }).raw().toBuffer();
  expect([...pixel].map((value, index) => (Math.abs(value - expected[index]) <= 6 ? expected[index] : value))).toEqual(
    expected,
  );
}

beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), 'photos-'));
  mkdirSync(at(''), { recursive: true });
  jest.replaceProperty(process, 'env', { NODE_ENV: 'production', CONTENT_DIR: root, CACHE_DIR: `${root}/cache` });
});

afterEach(() => {
  jest.restoreAllMocks();
  rmSync(root, { recursive: true });
});

describe('every kind of file comes out in sRGB, with no metadata and no larger', () => {
  const gps = { IFD0: { Make: 'Camera' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '40/1 17/1 0/1' } };
  test.each([
    ['located.JPG', () => plain().withExif(gps).jpeg(), BRICK],
    ['p3.jpeg', () => plain().withIccProfile('p3').jpeg(), BRICK],
    // These inks through this press profile, as ImageMagick converts them too.
    [
      'print.jpg',
      () => plain(60, 40, [150, 110, 90]).withIccProfile('cmyk').toColourspace('cmyk').jpeg(),
      [149, 103, 76],
    ],
    ['grey.jpg', () => plain(60, 40, [90, 90, 90]).toColourspace('b-w').jpeg(), [90, 90, 90]],
    ['transparent.png', () => plain().ensureAlpha(0).png(), [255, 255, 255]],
    ['deep.png', () => plain().toColourspace('rgb16').png(), BRICK],
    ['web.webp', () => plain().webp({ lossless: true }), BRICK],
    ['modern.avif', () => plain().avif({ effort: 0 }), BRICK],
    ['scan.tif', () => plain().tiff({ compression: 'lzw' }), BRICK],
    ['misnamed.jpg', () => plain().png(), BRICK],
  ])('%s', async (name, make, colour) => {
    await drop(name, make());
    const original = readFileSync(at(name));
    await preparePhotos();
    for (const file of filesOf(`set/${name}`)) {
      const { width, height, space, exif, xmp, icc } = await sharp(file).metadata();
      expect({ width, height, space, exif, xmp, icc }).toEqual({ width: 60, height: 40, space: 'srgb' });
      await expectColour(file, colour);
    }
    expect(readFileSync(at(name))).toEqual(original);
  });
});

test('a sideways photo comes out upright', async () => {
  const sideways = await plain().extend({ left: 20, background: '#fff' }).png().toBuffer();
  await drop('a.jpg', sharp(sideways).withMetadata({ orientation: 6 }).jpeg());
  await preparePhotos();
  expect(photoOf('set/a')).toMatchObject({ width: 40, height: 80 });
  for (const file of filesOf('set/a')) {
    await expectColour(file, [255, 255, 255], 30, 5);
    await expectColour(file, BRICK, 5, 70);
  }
});

test('an iPhone’s HEIC is read', async () => {
  copyFileSync('e2e/fixtures/IMG_0001.HEIC', at('IMG_0001.HEIC'));
  await preparePhotos();
  expect(photoOf('set/IMG_0001')).toMatchObject({ width: 900, height: 600 });
  expect((await sharp(filesOf('set/IMG_0001')[0]).stats()).entropy).toBeGreaterThan(4);
});

test('a 50-megapixel photo gets five sizes and a fallback', async () => {
  await drop('big.jpg', plain(8688, 5792).jpeg());
  await preparePhotos();
  const { sources, fallback, colour } = photoOf('set/big');
  expect(sources.map(({ width }) => width)).toEqual([200, 480, 800, 1200, 2049]);
  expect(fallback).toEqual({ url: expect.stringMatching(/^\/images\/\w{10}\.jpg$/), width: 1200, height: 800 });
  expect(colour).toMatch(/^#c[789](4f|5[01])2[789]$/);
});

test('a picture is found in any letter case and Unicode form, and litter is passed over', async () => {
  await drop('Şömine (2).jpeg'.normalize('NFD'));
  for (const name of ['.DS_Store', 'Thumbs.db', '._2.JPG']) await drop(name, 'litter');
  expect(await preparePhotos()).toEqual({ encoded: 1 });
  expect(photoOf('SET/şömine (2).jpg')).toMatchObject({ width: 60, alt: {}, focus: [50, 50] });
});

test('only what is new or missing is encoded, and a removed photo is no longer published', async () => {
  await drop('a.jpg');
  await drop('b.jpg', plain(70).jpeg());
  expect(await preparePhotos()).toEqual({ encoded: 2 });
  expect(await preparePhotos()).toEqual({ encoded: 0 });
  rmSync(filesOf('set/a')[0]);
  expect(await preparePhotos()).toEqual({ encoded: 1 });

  await drop('a.jpg', plain(80).jpeg());
  rmSync(at('b.jpg'));
  expect(await preparePhotos()).toEqual({ encoded: 1 });
  expect(listRenditionNames().map(photoCachePath)).toEqual(filesOf('set/a'));
  expect(() => photoOf('set/b')).toThrow('There is no photo "set/b"');
});

test('a cached file that is cut short is encoded again', async () => {
  await drop('a.jpg');
  await preparePhotos();
  const [avif, jpeg] = filesOf('set/a');
  for (const file of [avif, jpeg, jpeg.replace('.jpg', '.json')]) {
    const whole = readFileSync(file);
    for (const length of [0, 32, whole.length - 1]) {
      truncateSync(file, length);
      expect([file, length, await preparePhotos()]).toEqual([file, length, { encoded: 1 }]);
      expect(readFileSync(file)).toEqual(whole);
    }
  }
});

test.each([0, 50])('a manifest that is cut to %i bytes is written again', async (length) => {
  await drop('a.jpg');
  await preparePhotos();
  truncateSync(manifestPath(), length);
  expect(await preparePhotos()).toEqual({ encoded: 0 });
  expect(photoOf('set/a').width).toBe(60);
});

describe('a bad file stops the run by name before anything is encoded', () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const noisy = () => sharp({ create: { width: 400, height: 300, channels: 3, background: '#000', noise } });
  async function oversized() {
    const jpeg = await plain().jpeg().toBuffer();
    const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
    jpeg.writeUInt16BE(14_000, frame + 5);
    jpeg.writeUInt16BE(15_000, frame + 7);
    return jpeg;
  }
  test.each([
    ['empty.jpg', async () => '', 'damaged'],
    ['text.png', async () => 'not a picture', 'damaged'],
    ['cut.jpg', async () => (await noisy().jpeg().toBuffer()).subarray(0, 9000), 'damaged'],
    ['cut.png', async () => (await noisy().png().toBuffer()).subarray(0, 9000), 'damaged'],
    ['cut.heic', async () => readFileSync('e2e/fixtures/IMG_0001.HEIC').subarray(0, 20_000), 'damaged'],
    ['huge.jpg', oversized, '210 megapixels; the limit is 200'],
  ])('%s', async (name, make, cause) => {
    await drop('a.jpg');
    await drop(name, await make());
    const message = await preparePhotos().catch(String);
    expect(message).toContain(name);
    expect(message).toContain(cause);
    expect(readdirSync(root)).toEqual(['photos']);
  });
});

test('while editing, a bad or unknown photo is a plain colour, and the bad one is reported', async () => {
  process.env.NODE_ENV = 'development';
  const report = jest.fn();
  await drop('a.jpg');
  await drop('b.jpg', 'not a picture');
  await preparePhotos(report);
  expect(report).toHaveBeenCalledWith([expect.objectContaining({ file: expect.stringContaining('b.jpg') })]);
  expect(['a', 'b', 'c'].map((name) => photoOf(`set/${name}`).fallback.url.slice(0, 5))).toEqual([
    '/imag',
    'data:',
    'data:',
  ]);
});

test('the scan reports sample pictures from a hotel’s own, and passes over other files', async () => {
  await drop(
    'a.jpg',
    plain()
      .withExif({ IFD0: { ImageDescription: SAMPLE_MARK } })
      .jpeg(),
  );
  await drop('b.jpg');
  await drop('raw.cr2', 'raw');
  const { photos, errors } = await scanPhotos(readSnapshot());
  expect(photos.map(({ sample }) => sample)).toEqual([true, false]);
  expect(errors).toEqual([]);
});
