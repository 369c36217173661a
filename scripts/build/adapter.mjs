// Plain JavaScript, because Next loads an adapter without compiling it.
import { spawnSync } from 'node:child_process';
import process from 'node:process';
import { URL, fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../new/cli.mjs', import.meta.url));

export default {
  name: 'finish-build',
  /** Next calls this once it has rendered every page, so a bare `next build` finishes the site too. */
  onBuildComplete() {
    if (process.env.SITE_FINISHED_BY_CLI) return;
    const { status } = spawnSync(process.execPath, [CLI, 'internal:finish'], { stdio: 'inherit' });
    // The command has printed the cause, to which an error would only add a stack trace.
    if (status !== 0) process.exit(1);
  },
};
