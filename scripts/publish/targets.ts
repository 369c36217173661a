import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { EXPORT_LIST } from '@/lib/hosts';
import { ProblemError } from '@/lib/source/errors';
import { displayName } from '@/lib/source/folders';
import { isExport } from '../build/export-list';
import { publish } from '../build/publish';
import { isWithin, realPath } from '../support/files';
import { npm } from '../support/npm';
import { getBranch } from './status';

/** The one that e2e/hosts runs. It is fetched when needed, since it is large and needs Node 22. */
export const WRANGLER = 'wrangler@4.173.1';

/** A built folder, and where a setting sends it. */
export interface Upload {
  setting: 'DEPLOY_SITE' | 'DEPLOY_EDITOR';
  from: string;
  to: string;
}

interface Target {
  /** Refuses wrong settings before anything is built. */
  check(upload: Upload, all: Upload[]): void;
  deploy(upload: Upload): Promise<void>;
}

export function refuseSetting(place: string, cause: string, fix: string): never {
  throw new ProblemError([
    { file: 'The publishing settings', place, cause, fix: `${fix} See docs/hotel/publishing.md.` },
  ]);
}

const cloudflare: Target = {
  check({ setting, to }, all) {
    if (!/^[a-z\d][a-z\d-]*$/.test(to) || all.some((other) => other.setting !== setting && other.to === to))
      refuseSetting(setting, `"${to}" cannot be used.`, 'Name a Pages project of its own, such as "my-hotel".');
    for (const name of ['CLOUDFLARE_API_TOKEN', 'CLOUDFLARE_ACCOUNT_ID'])
      if (!process.env[name]) refuseSetting(name, 'This is not set.', 'Copy it from your Cloudflare account.');
  },
  async deploy({ from, to }) {
    const flags = [`--project-name=${to}`, `--branch=${getBranch(process.env)}`, '--commit-dirty=true'];
    await npm('exec', '--yes', '--', WRANGLER, 'pages', 'deploy', displayName(from), ...flags);
  },
};

function overlap(...folders: [string, string]): boolean {
  const [a, b] = [realPath(path.resolve(folders[0])), realPath(path.resolve(folders[1]))];
  return isWithin(a, b) || isWithin(b, a);
}

const folder: Target = {
  check({ setting, to }, all) {
    const taken = all.flatMap((other) => (other.setting === setting ? other.from : [other.from, other.to]));
    const isFree =
      !existsSync(to) ||
      isExport(to) ||
      (statSync(to).isDirectory() && readdirSync(to).every((name) => name.startsWith('.')));
    if (!isFree || taken.some((other) => overlap(to, other)))
      refuseSetting(
        setting,
        `"${to}" holds other files, or overlaps a folder that does.`,
        'Name a new or empty folder.',
      );
  },
  async deploy({ from, to }) {
    // publish() uses up the folder that it is given.
    const copy = mkdtempSync(path.join(tmpdir(), 'deploy-'));
    try {
      cpSync(realPath(from), copy, {
        recursive: true,
        filter: (file) => ![EXPORT_LIST, '.git'].includes(path.basename(file)),
      });
      await publish(copy, path.resolve(to));
    } finally {
      rmSync(copy, { recursive: true, force: true });
    }
  },
};

export const TARGETS = new Map(Object.entries({ cloudflare, folder }));
