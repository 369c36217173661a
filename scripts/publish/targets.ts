import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { EXPORT_LIST } from '@/lib/hosts';
import { DiagnosticError } from '@/lib/source/errors';
import { displayName } from '@/lib/source/folders';
import { isExport } from '../build/export-list';
import { syncExport } from '../build/sync-export';
import { realPath } from '../support/files';
import { foldersOverlap } from '../support/folders';
import { npm } from '../support/npm';
import { withTempDir } from '../support/temp-dir';
import { getBranch } from './status';

/** The version that e2e/hosts tests. It is downloaded on demand, because it is large and needs Node 22. */
export const WRANGLER = 'wrangler@4.173.1';

/** A built folder, and the destination that a setting gives for it. */
export interface Upload {
  setting: 'DEPLOY_SITE' | 'DEPLOY_EDITOR';
  from: string;
  to: string;
}

interface Target {
  /** Throws if the settings are invalid. It runs before anything is built. */
  check(upload: Upload, all: Upload[]): void;
  deploy(upload: Upload): Promise<void>;
}

export function rejectSetting(place: string, cause: string, fix: string): never {
  throw new DiagnosticError([
    { file: 'The publishing settings', place, cause, fix: `${fix} See docs/hotel/publishing.md.` },
  ]);
}

const cloudflare: Target = {
  check({ setting, to }, all) {
    if (!/^[a-z\d][a-z\d-]*$/.test(to) || all.some((other) => other.setting !== setting && other.to === to))
      rejectSetting(setting, `"${to}" cannot be used.`, 'Name a Pages project of its own, such as "my-hotel".');
    for (const name of ['CLOUDFLARE_API_TOKEN', 'CLOUDFLARE_ACCOUNT_ID'])
      if (!process.env[name]) rejectSetting(name, 'This is not set.', 'Copy it from your Cloudflare account.');
  },
  async deploy({ from, to }) {
    const flags = [`--project-name=${to}`, `--branch=${getBranch(process.env)}`, '--commit-dirty=true'];
    await npm('exec', '--yes', '--', WRANGLER, 'pages', 'deploy', displayName(from), ...flags);
  },
};

const folder: Target = {
  check({ setting, to }, all) {
    const taken = all.flatMap((other) => (other.setting === setting ? other.from : [other.from, other.to]));
    const isUsable =
      !existsSync(to) ||
      isExport(to) ||
      (statSync(to).isDirectory() && readdirSync(to).every((name) => name.startsWith('.')));
    if (!isUsable || taken.some((other) => foldersOverlap(to, other)))
      rejectSetting(setting, `"${to}" contains other files or overlaps another folder.`, 'Name a new or empty folder.');
  },
  async deploy({ from, to }) {
    // Syncing moves the files out of its source folder, so it gets a copy.
    await withTempDir(async (copy) => {
      cpSync(realPath(from), copy, {
        recursive: true,
        filter: (file) => ![EXPORT_LIST, '.git'].includes(path.basename(file)),
      });
      await syncExport(copy, path.resolve(to));
    });
  },
};

export const TARGETS = new Map(Object.entries({ cloudflare, folder }));
