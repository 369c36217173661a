import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { COPIES, SERVER_FILES_LIST, type ServerFiles } from '@/lib/emitted/server-files';
import { getAllContent, getContent } from '@/lib/source/content';
import { productPath } from '@/lib/source/product-root';
import { copyWithoutLocation } from '../photos/without-location';
import { planPublicFiles } from './public-files';
import { PUBLIC_DIR } from './public-folder';
import { describeExport } from './report';
import { writeSearchIndexes } from './search-indexes';
import { findShownPictures } from './shown-pictures';

/** Prepares the list and the copies with which a server build serves the same files as an export. */
export async function finishServer(): Promise<void> {
  const publicFiles = planPublicFiles(getAllContent(), getContent());
  const { used, asIs } = publicFiles;
  for (const file of used) {
    await copyWithoutLocation(path.join(PUBLIC_DIR, file), path.join(COPIES.dir, file.normalize('NFC')));
  }
  const searchIndexes = await writeSearchIndexes(productPath('.next/server'), COPIES.dir);
  const files: ServerFiles = {
    asIs: asIs.map((file) => file.normalize('NFC')),
    copies: [...used.map((file) => file.normalize('NFC')), ...searchIndexes],
    pictures: findShownPictures(productPath('.next/server')),
  };
  writeFileSync(SERVER_FILES_LIST, JSON.stringify(files));
  process.stdout.write(describeExport(getAllContent(), getContent(), publicFiles, files.pictures));
  console.log('The site is built. "npm start" serves it.');
}
