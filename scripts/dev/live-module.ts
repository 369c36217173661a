/**
 * Content and messages are read from the disk, which the bundler does not watch. So under `next dev` every page gets
 * its next-intl set-up through this module, and rewriting it refreshes the open pages.
 */
export const LIVE_MODULE = './.cache/live-request.js';

export function liveModuleSource(): string {
  return `export { default } from '../lib/messages/request-config';\nglobalThis.contentSavedAt = ${Date.now()};\n`;
}
