import { postContent } from '@/lib/model/content-types/blog';
import { PHOTO_FOLDER } from '@/lib/model/photo-names';
import type { ReadContent, WithheldEntry } from '@/lib/parse/read-content';
import { readManifest } from '@/lib/photos/manifest';
import { diskPath, displayName } from '@/lib/source/folders';
import type { PublicFiles } from './public-files';

/** Outside public/uploads, such files stay public after the entry that used them is deleted, so they are reported. */
const FILM_OR_PDF = /\.(pdf|mp4|m4v|mov|webm|mkv)$/i;

const displayPath = (file: string): string => displayName(diskPath(file));

function formatReason(withheld: WithheldEntry): string {
  if (withheld.reason === 'ended') return `ended on ${withheld.day}`;
  if (withheld.reason !== 'off') return 'marked as a sample';
  return withheld.needs ? `needs what is switched off: ${withheld.needs.ids.join(', ')}` : 'switched off';
}

function section(heading: string, lines: string[]): string {
  return lines.length > 0 ? `${heading}\n${lines.map((line) => `  ${line}\n`).join('')}\n` : '';
}

function listScheduledComments(all: ReadContent, published: ReadContent): string[] {
  return published.list(postContent).flatMap((post) => {
    const written = all.list(postContent).find(({ id }) => id === post.id)?.comments ?? [];
    const waiting = written.filter(({ id }) => !post.comments.some((shown) => shown.id === id));
    return waiting.map(({ id, date }) => `${date}  "${id}" below the post ${post.id}`);
  });
}

/**
 * Reports what a build left out, and which deployed files the hotel may have forgotten about. `content` is the
 * published subset of `all`, and `pictures` are the images that its pages show.
 */
export function describeExport(all: ReadContent, content: ReadContent, files: PublicFiles, pictures: string[]): string {
  const waiting = content.withheld.flatMap((withheld) =>
    withheld.reason === 'waiting' ? `${withheld.day}  ${displayPath(withheld.entry.file)}` : [],
  );
  const entries = content.withheld
    .filter(({ reason }) => reason !== 'waiting')
    .map((withheld) => `${displayPath(withheld.entry.file)}: ${formatReason(withheld)}`);
  const photos = [...content.pictures]
    .filter(([key]) => !pictures.includes(`${readManifest().get(key)?.hash}.jpg`))
    .map(([, src]) => displayPath(PHOTO_FOLDER + src));
  return [
    section('Scheduled entries (to publish one, build on the day before its date or later):', waiting.sort()),
    section(
      'Scheduled comments (to publish one, build on its date or later):',
      listScheduledComments(all, content).sort(),
    ),
    section('Unpublished entries:', entries),
    section('Unused files (not published):', [...files.leftOut.map((file) => `public/${file}`), ...photos]),
    section(
      'Unused files that are public, including any location data (delete those that should be private):',
      files.asIs.filter((file) => FILM_OR_PDF.test(file)).map((file) => `public/${file}`),
    ),
  ].join('');
}
