import { Option, type Command } from 'commander';
import { loadSettings } from '../support/main';
import { enterWorkCopy } from './work-copy';

/** The commands that bundle the product's source. */
export function addBuildCommands(program: Command): void {
  const add = (name: string, hidden = false): Command =>
    program.command(name, { hidden }).hook('preAction', loadSettings).hook('preAction', enterWorkCopy);

  // The editor is bundled from the package itself, because its preview imports app/'s files by their own names.
  const addEditorCommand = (name: string): Command => program.command(name).hook('preAction', loadSettings);

  program.commandsGroup('Building and serving:');
  add('start')
    .description('Build the site if anything has changed, and serve it')
    .addHelpText('after', '\nIt listens on 127.0.0.1:3000, unless LISTEN_HOST or PORT is set.')
    .action(async () => {
      const { startSite } = await import('../serve/start');
      await startSite();
    });

  add('dev')
    .description('Serve the site, and show each change to its content as it is saved')
    .addOption(new Option('-p, --port <port>', 'the port to listen on').env('PORT'))
    .addOption(new Option('-H, --hostname <host>', 'the host to listen on').env('LISTEN_HOST'))
    .action(async (options) => {
      const { startDevServer } = await import('../serve/start');
      await startDevServer(options);
    });

  add('build')
    .alias('export')
    .description('Check the content, and write the deployable site to out/')
    .addHelpText('after', '\nOUT_DIR names another folder. With SITE_OUTPUT=server it builds for "start" instead.')
    .action(async () => {
      // Finishing the pages renders parts of them, which React's development build does far more slowly.
      Object.assign(process.env, { NODE_ENV: 'production' });
      const { buildSite } = await import('../build/build');
      await buildSite();
    });

  addEditorCommand('edit')
    .description('Open the editor on this folder, beside the live site')
    .addHelpText('after', '\nThe site listens on PORT and the editor on the next port, on this machine only.')
    .action(async () => {
      const { startEditor } = await import('../editor/edit');
      await startEditor();
    });

  addEditorCommand('build:editor')
    .description('Write the staff’s editor to out-editor/')
    .addHelpText('after', '\nIt needs EDITOR_BACKEND and EDITOR_REPOSITORY: see docs/hotel/deploying.md.')
    .action(async () => {
      const { buildEditor } = await import('../editor/build');
      await buildEditor();
    });

  add('publish:site')
    .description('Check, build and deploy the site and its editor')
    .addHelpText('after', '\nIt needs DEPLOY_TARGET and DEPLOY_SITE: see docs/hotel/publishing.md.')
    .action(async () => {
      const { publishSite } = await import('../publish/publish-site');
      console.log(await publishSite());
    });

  // next.config.ts and the build adapter run these three.
  add('internal:prepare', true).action(async () => {
    const { prepareBuild } = await import('../build/prepare');
    await prepareBuild();
  });
  add('internal:finish', true).action(async () => {
    const { finishBuild } = await import('../build/build');
    await finishBuild();
  });
  add('internal:watch', true).action(async () => {
    const { watchContent } = await import('../dev/watch');
    watchContent();
  });
}
