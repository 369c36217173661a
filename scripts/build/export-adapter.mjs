import { runScript } from '../support/run-script.mjs';

/** Next calls this once it has written the export, so a bare `next build` finishes the job too. */
export default {
  name: 'finish-export',
  onBuildComplete: () => runScript('scripts/build/finish-export.ts'),
};
