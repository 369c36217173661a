import { spawnSync } from 'node:child_process';
import type { SiteVersion } from '@/lib/model/version-file';
import { getContent } from '@/lib/source/content';

/** Some hosts build without the .git folder, and name the commit in a variable. */
function findCommit(): string | undefined {
  const { stdout, status } = spawnSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : (process.env.CF_PAGES_COMMIT_SHA ?? process.env.VERCEL_GIT_COMMIT_SHA);
}

export function getSiteVersion(): SiteVersion {
  return { commit: findCommit(), day: getContent().today };
}
