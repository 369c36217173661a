import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { readHeader } from '@/lib/photos/inspect';
import { decodePhoto, fromPixels } from './decode';

const HEIC = 'e2e/fixtures/IMG_0001.HEIC';

test('a HEIC in Display P3 is converted, so its colours grow in sRGB numbers', async () => {
  const swatch = sharp({ create: { width: 1, height: 1, channels: 3, background: '#fff' } });
  const { icc } = await sharp(await swatch.withIccProfile('p3').png().toBuffer()).metadata();
  const header = await readHeader(HEIC);
  const colourfulness = async (profile?: Buffer) => {
    const pixels = await decodePhoto(HEIC, { ...header, icc: profile }, 200);
    const [red, , blue] = await Promise.all(
      ([0, 1, 2] as const).map((channel) => fromPixels(pixels).extractChannel(channel).raw().toBuffer()),
    );
    return red.reduce((sum, value, index) => sum + Math.abs(value - blue[index]), 0);
  };
  expect((await colourfulness(icc)) / (await colourfulness())).toBeGreaterThan(1.08);
}, 120_000);

test('a HEIC with several pictures gives its primary one', async () => {
  const file = 'e2e/fixtures/second-is-primary.heic';
  // The first picture's corner is red.
  const [red, green] = (await decodePhoto(file, await readHeader(file), 8)).data;
  expect([red < 80, green > 150]).toEqual([true, true]);
}, 120_000);

test('a JPEG that lacks only its end mark is whole, and one that lacks more is not', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const create = { width: 400, height: 300, channels: 3, background: '#000', noise } as const;
  const jpeg = await sharp({ create }).jpeg().toBuffer();
  const dir = mkdtempSync(path.join(tmpdir(), 'jpeg-'));
  const decode = async (cut: number) => {
    const file = path.join(dir, `${cut}.jpg`);
    writeFileSync(file, jpeg.subarray(0, jpeg.length - cut));
    return (await decodePhoto(file, await readHeader(file), 400)).data;
  };
  expect((await decode(2)).equals(await decode(0))).toBe(true);
  await expect(decode(200)).rejects.toThrow(/premature end/);
  rmSync(dir, { recursive: true });
});
