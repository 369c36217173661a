import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { LaunchFacts } from '@/lib/check/launch';
import type { ReadContent } from '@/lib/parse/read-content';
import { publicBrandFiles } from './theme-files';

/** The start of the SHA-256 of each sample file in public. */
const SAMPLE_FILES: Record<string, string> = {
  '7f5d71f26f318eca': 'logo',
  '2abed18b867072d5': 'icon',
  '5fb7e25267a0ec6a': 'film',
  e044eff4d93b5166: 'film',
};

/** Whitespace in an SVG is ignored, because git may change its line endings. */
function fingerprint(file: string): string {
  const contents = file.endsWith('.svg') ? readFileSync(file, 'utf8').replace(/\s/g, '') : readFileSync(file);
  return createHash('sha256').update(contents).digest('hex').slice(0, 16);
}

export function isSampleFilm(file: string): boolean {
  return file.endsWith('.mp4') && SAMPLE_FILES[fingerprint(file)] === 'film';
}

/** Finds the sample's logo, icon and video among the files that the site shows, even if they were renamed. */
export function sampleFiles(content: ReadContent): LaunchFacts['sampleFiles'] {
  const { entries, snapshot } = content;
  const fileFields = entries.flatMap(({ fields }) => fields.filter(({ field }) => field === 'publicFile'));
  return [...publicBrandFiles(content), ...fileFields.map(({ value }) => `public${String(value)}`)].flatMap((file) => {
    const what = snapshot.files.includes(file) && SAMPLE_FILES[fingerprint(file)];
    return what ? { file, what } : [];
  });
}
