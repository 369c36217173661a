import { bundleInlineScript } from '../../scripts/build/inline-script-loader.mjs';

/** The Jest transformer that does what the Turbopack loader does for `.entry?inline` imports. */
export default {
  process: (_source, file) => ({ code: `module.exports = ${JSON.stringify(bundleInlineScript(file).script)};` }),
};
