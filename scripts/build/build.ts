import { getSettings } from '@/lib/source/settings';
import { captureOutput, succeeds } from '../support/child-process';
import { CommandError } from '../support/main';
import { removeMiddlewareNotice, startNext } from '../support/next';
import { withProgress } from '../support/progress';
import { finishExport } from './finish-export';
import { finishServer } from './finish-server';
import { prepareBuild } from './prepare';
import { applyBuildRecord } from './staging';

/** Rendering makes many short-lived objects. With Node's default, collecting them takes a tenth of its time. */
const LESS_GARBAGE_COLLECTION = '--max-semi-space-size=64';

/** Next's output is shown only if it fails. */
async function runNextBuild(): Promise<void> {
  // These tell next.config.ts and adapter.mjs that this process runs the steps before and after Next.
  const steps = { SITE_PREPARED: '1', SITE_FINISHED_BY_CLI: '1' };
  const env = {
    ...process.env,
    ...steps,
    NODE_OPTIONS: `${LESS_GARBAGE_COLLECTION} ${process.env.NODE_OPTIONS ?? ''}`,
  };
  const next = startNext('build', [], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const getOutput = captureOutput(next);
  if (await succeeds(next)) return;
  const reason = next.signalCode ? ` Next was ended by ${next.signalCode}, perhaps for lack of memory.` : '';
  throw new CommandError(`${removeMiddlewareNotice(getOutput())}\n\nThe build failed.${reason}`);
}

export async function finishBuild(): Promise<void> {
  await (getSettings().output === 'export' ? finishExport() : finishServer());
}

/** `karcam-site build`. A bare `next build` runs the same three steps, from next.config.ts and adapter.mjs. */
export async function buildSite(): Promise<void> {
  await prepareBuild();
  applyBuildRecord();
  await withProgress('Building the pages', runNextBuild);
  await finishBuild();
}
