import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { EncodedPacketSink, FilePathSource } from 'mediabunny';
import sharp from 'sharp';
import { withFilm } from '@/lib/films/open';
import { copyWithoutLocation } from './without-location';

const FILMS = 'e2e/fixtures/films';
const PLACE = 'Secret valley';
const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" exif:GPSAreaInformation="${PLACE}"/></rdf:RDF></x:xmpmeta>`;

const dir = mkdtempSync(path.join(tmpdir(), 'location-'));
const published = path.join(dir, 'new-folder/copy');
afterAll(() => rmSync(dir, { recursive: true }));
afterEach(() => jest.restoreAllMocks());

async function publish(bytes: Buffer): Promise<Buffer> {
  writeFileSync(path.join(dir, 'original'), bytes);
  await copyWithoutLocation(path.join(dir, 'original'), published);
  return readFileSync(published);
}

function locatedPicture() {
  const noise = { type: 'gaussian', mean: 128, sigma: 50 } as const;
  return sharp({ create: { width: 48, height: 32, channels: 3, background: '#000', noise } })
    .withMetadata({ orientation: 6 })
    .withIccProfile('p3')
    .withExifMerge({ IFD3: { GPSLatitude: '12/1 34/1 56/1', GPSMapDatum: PLACE } })
    .withXmp(XMP);
}

const shown = (picture: Buffer) => sharp(picture, { autoOrient: true }).raw().toBuffer({ resolveWithObject: true });

test.each([
  ['jpeg', {}],
  ['jpeg', { progressive: true }],
  ['png', {}],
  ['webp', {}],
  ['avif', { effort: 0 }],
  ['tiff', { compression: 'lzw' }],
] as const)('a %s %j loses its location, and looks exactly the same', async (format, options) => {
  const original = await locatedPicture().toFormat(format, options).toBuffer();
  const before = await sharp(original).metadata();
  expect(`${before.xmp}`).toContain(PLACE);

  const copy = await publish(original);
  const after = await sharp(copy).metadata();
  expect(`${copy}${after.exif}${after.xmp}`).not.toContain(PLACE);
  expect([after.format, after.icc, after.autoOrient]).toEqual([before.format, before.icc, { width: 32, height: 48 }]);
  expect((await shown(copy)).data.equals((await shown(original)).data)).toBe(true);
});

test.each(['jpeg', 'avif'] as const)('a motion photo in %s loses the film at its end', async (format) => {
  const box = Buffer.concat([Buffer.from('\0\0\0\0mpvd'), readFileSync(`${FILMS}/located.mp4`)]);
  box.writeUInt32BE(box.length);
  const copy = await publish(Buffer.concat([await locatedPicture().toFormat(format).toBuffer(), box]));
  expect(copy.includes('moov')).toBe(false);
  expect((await shown(copy)).info.width).toBe(32);
});

test('a HEIC stays a HEIC of the same pictures', async () => {
  const copy = await publish(readFileSync('e2e/fixtures/second-is-primary.heic'));
  expect(await sharp(copy).metadata()).toMatchObject({ compression: 'hevc', pages: 2, pagePrimary: 1 });
});

test.each([
  ['jpeg', ''],
  ['jpeg', '&#10;'],
  ['png', '\r\n '],
  ['webp', '%0A'],
] as const)('a %s inside an SVG, in lines that end with %j, loses its location', async (format, lineEnd) => {
  const original = await locatedPicture().toFormat(format).toBuffer();
  const data = original.toString('base64').replace(/.{76}/g, `$&${lineEnd}`);
  const svgWith = (picture: string, metadata = '') =>
    `\uFEFF<?xml version="1.0"?>\n<svg><title>Kış</title><metadata>${metadata}</metadata>
    <style>@font-face { src: url(data:font/woff2;base64,d09GMg==) }</style>
    <image href="data:image/${format};base64,${picture}"/><image href='data:;base64,${picture}'/></svg>`;
  const copy = await publish(Buffer.from(svgWith(data, XMP)));
  expect(copy.toString()).toBe(svgWith((await publish(original)).toString('base64')));
});

function describeFilm(file: string) {
  return withFilm(new FilePathSource(file), async (film) => {
    const video = await film.getPrimaryVideoTrack();
    const frames = [];
    for await (const { data } of new EncodedPacketSink(video).packets()) frames.push(Buffer.from(data).toString('hex'));
    return {
      container: (await film.getFormat()).name,
      codecs: await Promise.all((await film.getTracks()).map((track) => track.getCodec())),
      rotation: await video.getRotation(),
      frames,
    };
  });
}

test.each(['located.mp4', 'located.mov', 'located.webm'])(
  '%s loses its location, and keeps its frames',
  async (name) => {
    const location = /loci|\+12\.3456/;
    const original = readFileSync(`${FILMS}/${name}`);
    expect(original.toString('latin1')).toMatch(location);
    expect((await publish(original)).toString('latin1')).not.toMatch(location);
    expect(await describeFilm(published)).toEqual(await describeFilm(`${FILMS}/${name}`));
  },
);

test('an MP4 gets its index first, and is the same in every build', async () => {
  const original = readFileSync(`${FILMS}/located.mp4`);
  const copy = await publish(original);
  expect([original, copy].map((film) => film.indexOf('moov') < film.indexOf('mdat'))).toEqual([false, true]);
  jest.spyOn(Date, 'now').mockReturnValue(86_400_000);
  expect((await publish(original)).equals(copy)).toBe(true);
});

test.each(['%PDF-1.7 a menu', 'The wide valley', ''])('another file is copied unchanged: "%s"', async (text) => {
  expect((await publish(Buffer.from(text))).toString()).toBe(text);
});

test('a picture or film that cannot be read is refused by name', async () => {
  const jpeg = await locatedPicture().jpeg().toBuffer();
  await expect(publish(jpeg.subarray(0, 100))).rejects.toThrow(/original\n.*ends too early/);
  await expect(publish(readFileSync(`${FILMS}/located.mp4`).subarray(0, 500))).rejects.toThrow(/original\n[^]*H\.264/);
  await expect(publish(readFileSync(`${FILMS}/mpeg4.mp4`))).rejects.toThrow(/video codec mp4v/);
});
