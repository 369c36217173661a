import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { localePath } from '@/lib/model/urls';
import { buildSearchIndex } from '@/lib/search/build-index';
import { searchIndexHref } from '@/lib/search/types';
import { getLanguages } from '@/lib/source/content';

/** Reads the pages that Next has rendered into `pagesDir`, and writes each language's index. Returns the files' names. */
export async function writeSearchIndexes(pagesDir: string, targetDir: string): Promise<string[]> {
  await mkdir(targetDir, { recursive: true });
  const names = getLanguages().map(async (locale) => {
    const readHtml = (page: string): Promise<string> =>
      readFile(path.join(pagesDir, `${localePath(locale, page)}.html`), 'utf8');
    const name = searchIndexHref(locale).slice(1);
    await writeFile(path.join(targetDir, name), JSON.stringify(await buildSearchIndex(locale, readHtml)));
    return name;
  });
  return Promise.all(names);
}
