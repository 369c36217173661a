// Keeps what is slow to generate, such as the fonts and the factsheets, from one build to the next.
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { getSettings } from './settings';

const HASH_BYTES = 32;

/**
 * Returns what `generate` returned in an earlier build, if the `inputs` and the product's code were the same. The
 * inputs must be JSON, and cover everything of the hotel's that the result depends on. Outside a build, nothing is cached.
 */
export async function cacheBetweenBuilds(
  name: string,
  inputs: unknown,
  generate: () => Promise<Buffer> | Buffer,
): Promise<Buffer> {
  const sourceId = process.env.SITE_SOURCE_ID;
  if (!sourceId) return generate();

  // The hash covers the data too, so a file that is incomplete or still being written is generated again.
  const sign = (data: Buffer): Buffer =>
    createHash('sha256')
      .update(JSON.stringify([sourceId, inputs]))
      .update(data)
      .digest();
  const file = path.join(/*turbopackIgnore: true*/ getSettings().cacheDir, 'generated', name);
  const stored = await readFile(/*turbopackIgnore: true*/ file).catch(() => Buffer.alloc(0));
  const storedData = stored.subarray(0, -HASH_BYTES);
  if (sign(storedData).equals(stored.subarray(-HASH_BYTES))) return storedData;

  const data = await generate();
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, Buffer.concat([data, sign(data)]));
  return data;
}
