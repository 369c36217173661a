import { register } from 'node:module';

/** Lets TypeScript be imported. No tsconfig.json is read, since the one in the current folder is another project's. */
export async function loadTypeScript() {
  (await import('tsx/esm/api')).register({ tsconfig: false });
  register('./alias-hooks.mjs', import.meta.url);
}

/**
 * @param {string} folder
 * @param {import('./upgrade').Flags} flags
 */
export async function upgradeSite(folder, flags) {
  await loadTypeScript();
  await (await import('./upgrade.ts')).upgrade(folder, flags);
}
