// Makes `import source from './name.entry?inline'` give that entry module, bundled and minified, as a string.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { minifySync } from '@swc/core';
import { buildSync } from 'esbuild';

const PRODUCT_DIR = path.resolve(import.meta.dirname, '../..');
const { browserslist } = JSON.parse(readFileSync(path.join(PRODUCT_DIR, 'package.json'), 'utf8'));

/** Browserslist writes "ios_saf 15.4" where esbuild expects "ios15.4". */
const TARGETS = browserslist.map((browser) => browser.replace('ios_saf', 'ios').replace(' ', ''));

export function bundleInlineScript(entryFile) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entryFile],
    absWorkingDir: PRODUCT_DIR,
    alias: { '@': PRODUCT_DIR },
    // This keeps esbuild from looking for a tsconfig.json in the folders above.
    tsconfigRaw: {},
    target: TARGETS,
    bundle: true,
    charset: 'utf8',
    metafile: true,
    write: false,
  });
  return {
    // SWC minifies, because unlike esbuild it inlines functions that are called once. That saves about a tenth.
    script: minifySync(outputFiles[0].text, { compress: { passes: 3 }, mangle: true }).code,
    inputFiles: Object.keys(metafile.inputs).map((file) => path.join(PRODUCT_DIR, file)),
  };
}

export default function inlineScriptLoader() {
  const { script, inputFiles } = bundleInlineScript(this.resourcePath);
  for (const file of inputFiles) this.addDependency(file);
  return `export default ${JSON.stringify(script)};`;
}
