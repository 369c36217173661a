import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { localePath } from '@/lib/model/urls';
import { buildSearchIndex } from '@/lib/search/build-index';
import { searchIndexHref } from '@/lib/search/types';
import { getLanguages } from '@/lib/source/content';
import { listFiles } from '../support/files';

/** Reads the pages that Next has rendered below `pagesDir`, and writes each language's index. Returns the files' names. */
export async function writeSearchIndexes(pagesDir: string, targetDir: string): Promise<string[]> {
  const files = listFiles(pagesDir)
    .filter((file) => file.endsWith('.html'))
    .sort((a, b) => a.length - b.length);

  /** A server build has its pages in folders of Next's own, so a page is the shortest file that ends in its path. */
  async function readPage(urlPath: string): Promise<string> {
    const file = files.find((name) => `/${name}`.endsWith(`${urlPath}.html`));
    if (!file) throw new Error(`Next has not rendered ${urlPath} in ${pagesDir}.`);
    const html = await readFile(path.join(pagesDir, file), 'utf8');
    // The footer and React's payload are most of a page, and the search has no use for them.
    return html.slice(0, html.lastIndexOf('</main>') + '</main>'.length);
  }

  await mkdir(targetDir, { recursive: true });
  const names = getLanguages().map(async (locale) => {
    const name = searchIndexHref(locale).slice(1);
    const index = await buildSearchIndex(locale, (page) => readPage(localePath(locale, page)));
    await writeFile(path.join(targetDir, name), JSON.stringify(index));
    return name;
  });
  return Promise.all(names);
}
