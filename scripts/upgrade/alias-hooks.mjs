import { statSync } from 'node:fs';
import { URL } from 'node:url';

/**
 * Resolves "@/", which tsx leaves alone in a package that lies in node_modules.
 * @type {import('node:module').ResolveHook}
 */
export function resolve(specifier, context, nextResolve) {
  if (!specifier.startsWith('@/')) return nextResolve(specifier, context);
  const url = ['.ts', '/index.ts', '']
    .map((ending) => new URL(`../../${specifier.slice(2)}${ending}`, import.meta.url))
    .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
  return nextResolve(url?.href ?? specifier, context);
}
