// Turns what Next exported into the deployable site (see build.ts).
import { constants, copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { getEmailKeys } from '@/lib/email/mailbox';
import { EMAILJS_ORIGIN } from '@/lib/hosts/policy';
import { mapOrigin } from '@/lib/hotel/map';
import { analyticsHosts } from '@/lib/hotel/analytics';
import { ICON_NAMES } from '@/lib/photos/icons';
import { IMAGES_URL, photoCachePath } from '@/lib/photos/manifest';
import { getRouteTable } from '@/lib/routing/routes';
import { cacheBetweenBuilds } from '@/lib/source/build-cache';
import { getAllContent, getContent } from '@/lib/source/content';
import { displayName } from '@/lib/source/folders';
import { getSettings } from '@/lib/source/settings';
import { memoize } from '@/lib/model/memoize';
import { createPageFinisher } from './finish-page';
import { writeHostFiles } from './host-files';
import { findUnwantedFiles, mapPageFiles } from './prune';
import { planPublicFiles, type PublicFiles } from './public-files';
import { PUBLIC_DIR, listPublicFiles } from './public-folder';
import { syncExport } from './sync-export';
import { describeExport } from './report';
import { writeSearchIndexes } from './search-indexes';
import { findShownPictures } from './shown-pictures';
import { copyWithoutLocation } from '../photos/without-location';
import { listFiles, removeFile } from '../support/files';
import { STAGING_DIR } from './staging';

function staged(...parts: string[]): string {
  return path.join(STAGING_DIR, ...parts);
}

/** Next copies all of public/, also files that no page uses. `copyPublicFiles` adds the right ones later. */
function removePublicFiles(): void {
  for (const file of listPublicFiles()) removeFile(STAGING_DIR, file);
}

/** Moves the files that the route app/published emits to the root of the site. */
function movePublishedFiles(): void {
  for (const name of listFiles(staged('published'))) {
    renameSync(staged('published', name), staged(name));
    removeFile(STAGING_DIR, `published/${name}`);
  }
}

function copyToStaging(from: string, file: string): void {
  mkdirSync(path.dirname(staged(file)), { recursive: true });
  copyFileSync(from, staged(file), constants.COPYFILE_FICLONE);
}

function copyPictures(names: string[]): void {
  for (const name of names) copyToStaging(photoCachePath(name), IMAGES_URL + name);
  for (const name of ICON_NAMES) copyToStaging(photoCachePath(name), name);
}

/** These come last, so that the hotel's own robots.txt, favicon.ico or factsheet replaces the generated one. */
async function copyPublicFiles({ used, asIs }: PublicFiles): Promise<void> {
  for (const file of asIs) copyToStaging(path.join(PUBLIC_DIR, file), file);
  // Pages link to a file in Unicode's composed form, whichever form the disk has.
  for (const file of used) await copyWithoutLocation(path.join(PUBLIC_DIR, file), staged(file.normalize('NFC')));
}

/** Only Next's router needs the id. Without it, a page that has not changed is not finished, uploaded or fetched again. */
function withoutBuildId(html: string): string {
  const id = process.env.SITE_BUILD_ID;
  return id ? html.replaceAll(id, '0') : html;
}

async function finishPages(): Promise<void> {
  const hosts = {
    connect: getEmailKeys() ? [EMAILJS_ORIGIN] : [],
    frames: [mapOrigin()],
    analytics: analyticsHosts(),
  };
  const readAsset = memoize((href) => readFileSync(staged(href), 'utf8'));
  const finishPage = createPageFinisher(readAsset, hosts);
  for (const file of listFiles(STAGING_DIR).filter((name) => name.endsWith('.html'))) {
    const exported = withoutBuildId(readFileSync(staged(file), 'utf8'));
    const finished = await cacheBetweenBuilds(`pages/${file}`, [hosts, exported], () =>
      Buffer.from(finishPage(exported)),
    );
    writeFileSync(staged(file), finished);
  }
}

/** Gives the pages their readable URLs. One may take the standard path of another, so all are read first. */
function movePages(): void {
  const moves = [...mapPageFiles(getRouteTable())].filter(([from, to]) => from !== to);
  const pages = moves.map(([from, to]) => ({ to, html: readFileSync(staged(from)) }));
  for (const [from] of moves) removeFile(STAGING_DIR, from);
  for (const { to, html } of pages) {
    mkdirSync(path.dirname(staged(to)), { recursive: true });
    writeFileSync(staged(to), html);
  }
}

export async function finishExport(): Promise<void> {
  const { outDir } = getSettings();
  const publicFiles = planPublicFiles(getAllContent(), getContent());
  const unpublished = findUnwantedFiles(listFiles(STAGING_DIR), getRouteTable());
  removePublicFiles();
  const pictures = findShownPictures(STAGING_DIR);
  for (const file of unpublished) removeFile(STAGING_DIR, file);
  movePublishedFiles();
  await writeSearchIndexes(STAGING_DIR, STAGING_DIR);
  await finishPages();
  movePages();
  copyPictures(pictures);
  await copyPublicFiles(publicFiles);
  writeHostFiles(STAGING_DIR, PUBLIC_DIR);
  const others = new Set((await syncExport(STAGING_DIR, outDir)).map((file) => file.replace(/^(\.[^/]+\/).*/, '$1')));
  process.stdout.write(describeExport(getAllContent(), getContent(), publicFiles, pictures));
  console.log(`The site is in ${displayName(outDir)}/`);
  if (others.size > 0)
    console.log(`Left there, since no build is known to have written them: ${[...others].join(', ')}`);
}
