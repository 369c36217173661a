// A build replaces only the files that the export folder's list attributes to an earlier build. Release 1.0.0 wrote no
// list, so the upgrade writes it. The folder may be a live web root, which is why it is not moved or emptied.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { EXPORT_LIST } from '@/lib/hosts';
import { displayName } from '@/lib/source/folders';
import { getSettings } from '@/lib/source/settings';
import { exportList } from '../../build/export-list';
import { listFiles } from '../../support/files';
import type { FileChange } from '../changes';

/** What release 1.0.0 exported, besides its pages and its copy of public/. */
const BUILT_FILES = [
  /^_next\/static\//,
  /^images\/[0-9a-f]{10}(-\d+)?\.(avif|jpg|png|webp|svg)$/,
  /(^|\/)__next\.[^/]+\.txt$/,
  /^(restaurants_(tr|en|de|ru)\.json|factsheet_(tr|en|de|ru)\.pdf|food\.menu\.json)$/,
  /^(index\.html|index\.txt|404\.html|sitemap\.xml|robots\.txt|favicon\.ico|apple-touch-icon\.png)$/,
  /^(_headers|_redirects|nginx\.conf|vercel\.json)$/,
];

export function planExportList(): FileChange[] {
  const { outDir } = getSettings();
  const has = (name: string): boolean => existsSync(path.join(outDir, name));
  if (has(EXPORT_LIST) || !has('_next') || !has('nginx.conf')) return [];

  // Next wrote a folder of router data beside each page's .html and .txt files.
  const isPage = (file: string): boolean => has(`${file.replace(/\.(html|txt)$/, '')}/__next._tree.txt`);
  const isBuilt = (file: string): boolean =>
    BUILT_FILES.some((pattern) => pattern.test(file)) || isPage(file) || existsSync(path.join('public', file));
  const contents = exportList(listFiles(outDir).filter(isBuilt));
  return [{ file: displayName(path.join(outDir, EXPORT_LIST)), contents, isGenerated: true }];
}
