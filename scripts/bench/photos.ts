// npm run bench:photos [count]: times the pipeline on new 12-megapixel JPEGs, in a temporary folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { preparePhotos } from '../photos/pipeline';
import { withTempDir } from '../support/temp-dir';

const SIZE = { width: 4000, height: 3000 };
const SECONDS_PER_PHOTO = 1.8;
const MEMORY_LIMIT_MB = 1500;
/** The size of each layer's grain in pixels, and its strength. */
const NOISE_LAYERS = [
  { scale: 1, sigma: 6 },
  { scale: 4, sigma: 12 },
  { scale: 12, sigma: 16 },
  { scale: 50, sigma: 22 },
  { scale: 250, sigma: 45 },
];

/** A picture with detail at every scale, like a real photo. A flat one would encode unrealistically fast. */
async function makePhoto(): Promise<Buffer> {
  let picture = await sharp({ create: { ...SIZE, channels: 3, background: '#808080' } })
    .raw()
    .toBuffer();
  for (const { scale, sigma } of NOISE_LAYERS) {
    const width = Math.ceil(SIZE.width / scale);
    const height = Math.ceil(SIZE.height / scale);
    const noise = { type: 'gaussian', mean: 128, sigma } as const;
    const grain = await sharp({ create: { width, height, channels: 3, background: '#000', noise } })
      .png()
      .toBuffer();
    const layer = await sharp(grain).resize(SIZE).removeAlpha().raw().toBuffer();
    picture = Buffer.from(new Uint8ClampedArray(picture).map((value, index) => value + (layer[index] ?? 0) - 128));
  }
  return sharp(picture, { raw: { ...SIZE, channels: 3 } })
    .jpeg({ quality: 92 })
    .toBuffer();
}

async function timePipeline(): Promise<number> {
  const start = performance.now();
  await preparePhotos();
  return (performance.now() - start) / 1000;
}

const count = Number(process.argv[2] ?? 100);
if (!Number.isInteger(count) || count < 1) {
  console.error('Usage: npm run bench:photos [number of photos]');
  process.exit(1);
}

await withTempDir(async (root) => {
  Object.assign(process.env, { CONTENT_DIR: root, CACHE_DIR: path.join(root, 'cache') });
  const photo = await makePhoto();
  mkdirSync(path.join(root, 'photos'));
  for (let index = 0; index < count; index++) {
    // Bytes after the picture's end give each copy a hash of its own, so each is encoded in full.
    writeFileSync(path.join(root, 'photos', `${index}.jpg`), Buffer.concat([photo, Buffer.from(String(index))]));
  }
  const cold = await timePipeline();
  const warm = await timePipeline();
  const memory = Math.round(process.resourceUsage().maxRSS / 1024);

  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  console.log(`${count} new photos of 12 megapixels, ${(photo.length / 1e6).toFixed(1)} MB each`);
  console.log(`Encoding: ${cold.toFixed(1)} s (limit ${Math.round(count * SECONDS_PER_PHOTO)} s)`);
  console.log(`Again, from the cache: ${warm.toFixed(1)} s`);
  console.log(`Peak memory: ${memory} MB (limit ${MEMORY_LIMIT_MB} MB)`);
  process.exitCode = cold < count * SECONDS_PER_PHOTO && memory < MEMORY_LIMIT_MB ? 0 : 1;
});
