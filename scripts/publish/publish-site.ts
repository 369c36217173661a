import { formatPath, type Problem } from '@/lib/model/problems';
import { ProblemError } from '@/lib/source/errors';
import { getSettings } from '@/lib/source/settings';
import { inspectSite } from '../check/inspect';
import { npm } from '../support/npm';
import { DESCRIPTION_LENGTH, isSuperseded, postStatus } from './status';
import { TARGETS, refuseSetting, type Upload } from './targets';

/** What the editor puts into words. A path that does not fit is left out whole, as half of one leads elsewhere. */
function describe({ code, file, path }: Problem): string {
  const whole = `${code} ${file} ${formatPath(path)}`.trim();
  return whole.length > DESCRIPTION_LENGTH ? `${code} ${file}` : whole;
}

/** Checks the settings. The site goes last, so that after any failure guests still see the one before. */
function planDeployment(editorDir: string): { hasEditor: boolean; deploy(): Promise<void> } {
  const [name = '', site, editor] = ['DEPLOY_TARGET', 'DEPLOY_SITE', 'DEPLOY_EDITOR'].map((key) =>
    process.env[key]?.trim(),
  );
  const { output, outDir, date } = getSettings();
  const target = TARGETS.get(name);
  if (!target)
    refuseSetting('DEPLOY_TARGET', `"${name}" cannot be used.`, `Write ${[...TARGETS.keys()].join(' or ')}.`);
  if (!site) refuseSetting('DEPLOY_SITE', 'This is not set.', 'Name the site’s Pages project or folder.');
  if (output !== 'export') refuseSetting('SITE_OUTPUT', 'Only static files are published.', 'Leave it empty.');
  if (date) refuseSetting('SITE_DATE', 'Only today’s site is published.', 'Leave it empty.');
  const uploads: Upload[] = [
    ...(editor ? [{ setting: 'DEPLOY_EDITOR', from: editorDir, to: editor } as const] : []),
    { setting: 'DEPLOY_SITE', from: outDir, to: site },
  ];
  for (const upload of uploads) target.check(upload, uploads);
  return {
    hasEditor: Boolean(editor),
    async deploy() {
      for (const upload of uploads) await target.deploy(upload);
    },
  };
}

/** Checks, builds and deploys, and keeps the commit's status in step. Returns what to tell the operator. */
export async function publishSite(editorDir = 'out-editor'): Promise<string> {
  const { env } = process;
  if (await isSuperseded(env))
    return 'The branch has a newer commit, which its own run publishes. Nothing was deployed.';
  await postStatus(env, 'pending');
  let reason = 'build';
  try {
    const { errors, contentErrors } = await inspectSite();
    if (contentErrors[0]) reason = describe(contentErrors[0]);
    if (errors.length > 0) throw new ProblemError(errors);

    reason = 'deploy';
    const { hasEditor, deploy } = planDeployment(editorDir);
    reason = 'build';
    await npm('run', 'build');
    if (hasEditor) await npm('run', 'build:editor');
    reason = 'deploy';
    await deploy();
  } catch (error) {
    await postStatus(env, 'failure', reason);
    throw error;
  }
  if (!(await postStatus(env, 'success')))
    refuseSetting('PUBLISH_TOKEN', 'The site is published, but the editor cannot be told.', 'Renew the token.');
  return env.PUBLISH_TOKEN
    ? 'The site is published.'
    : 'The site is published. Without PUBLISH_TOKEN, the editor is not told.';
}
