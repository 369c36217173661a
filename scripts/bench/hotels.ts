import { cpSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { clearContentCache } from '@/lib/source/content';
import { getSettings } from '@/lib/source/settings';
import { buildIfChanged } from '../support/next';
import { enlarge } from './enlarge';

/** A guest house with three room types in one language, the sample, and the sample with ten times its entries. */
export const HOTEL_SIZES = ['small', 'sample', 'large'] as const;

const copied = new Set<string>();

/** Points the settings at a copy of a hotel, which the benchmark may change. `label` names a copy of its own. */
export function selectHotel(size: (typeof HOTEL_SIZES)[number], design = 'chalet', label = ''): void {
  const folder = path.resolve('.cache/bench/hotels', [size, design, label].filter(Boolean).join('-'));
  const contentDir = path.join(folder, 'content');
  const messagesDir = path.join(folder, 'messages');
  Object.assign(process.env, { CONTENT_DIR: contentDir, MESSAGES_DIR: messagesDir, OUT_DIR: path.join(folder, 'out') });
  clearContentCache();
  if (copied.has(folder)) return;

  const source = size === 'small' ? 'e2e/fixtures/guest-house' : '.';
  rmSync(folder, { recursive: true, force: true });
  cpSync(path.join(source, 'content'), contentDir, { recursive: true });
  cpSync(path.join(source, 'messages'), messagesDir, { recursive: true });
  if (size === 'large') enlarge(contentDir, 10, 10);
  if (design !== 'chalet') writeFileSync(path.join(contentDir, 'theme.json'), JSON.stringify({ design }));
  copied.add(folder);
}

/** Builds the selected hotel, and returns the folder of its site. */
export async function buildHotel(): Promise<string> {
  if (!(await buildIfChanged())) throw new Error(`The build of ${getSettings().contentDir} failed.`);
  return getSettings().outDir;
}
