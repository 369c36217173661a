import { formatPath, type Diagnostic } from '@/lib/model/diagnostics';
import { DiagnosticError } from '@/lib/source/errors';
import { getSettings } from '@/lib/source/settings';
import { inspectSite } from '../check/inspect';
import { npm } from '../support/npm';
import { DESCRIPTION_LENGTH, isSuperseded, postStatus } from './status';
import { TARGETS, rejectSetting, type Upload } from './targets';

/** Names an error in a few words. A field path that is too long is omitted, since a cut one would be wrong. */
function toStatusDescription({ code, file, path }: Diagnostic): string {
  const withPath = `${code} ${file} ${formatPath(path)}`.trim();
  return withPath.length > DESCRIPTION_LENGTH ? `${code} ${file}` : withPath;
}

/** Validates the settings. The site is uploaded last, so that guests still see the previous version after any failure. */
function planDeployment(editorDir: string): { hasEditor: boolean; deploy(): Promise<void> } {
  const [name = '', site, editor] = ['DEPLOY_TARGET', 'DEPLOY_SITE', 'DEPLOY_EDITOR'].map((key) =>
    process.env[key]?.trim(),
  );
  const { output, outDir, date } = getSettings();
  const target = TARGETS.get(name);
  if (!target)
    rejectSetting('DEPLOY_TARGET', `"${name}" cannot be used.`, `Write ${[...TARGETS.keys()].join(' or ')}.`);
  if (!site) rejectSetting('DEPLOY_SITE', 'This is not set.', 'Name the site’s Pages project or folder.');
  if (output !== 'export') rejectSetting('SITE_OUTPUT', 'Only static files are published.', 'Leave it empty.');
  if (date) rejectSetting('SITE_DATE', 'Only today’s site is published.', 'Leave it empty.');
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

/** Checks, builds and deploys the site, and updates the commit status on the way. Returns the message to print. */
export async function publishSite(editorDir = 'out-editor'): Promise<string> {
  const { env } = process;
  if (await isSuperseded(env))
    return 'The branch has a newer commit, which its own run publishes. Nothing was deployed.';
  await postStatus(env, 'pending');
  let failureReason = 'build';
  try {
    const { errors, contentErrors } = await inspectSite();
    if (contentErrors[0]) failureReason = toStatusDescription(contentErrors[0]);
    if (errors.length > 0) throw new DiagnosticError(errors);

    failureReason = 'deploy';
    const { hasEditor, deploy } = planDeployment(editorDir);
    failureReason = 'build';
    await npm('run', 'build');
    if (hasEditor) await npm('run', 'build:editor');
    failureReason = 'deploy';
    await deploy();
  } catch (error) {
    await postStatus(env, 'failure', failureReason);
    throw error;
  }
  await postStatus(env, 'success');
  return 'The site is published.';
}
