import { REVALIDATE } from './caching';

export const WORKER_FILE = 'not-found-worker.js';

/** Cloudflare Workers applies `_headers` to 404s too. Without this script, a missing picture is cached for a year. */
export const WORKER = `// Written by the build. Cloudflare Workers runs it only for a URL that has no file.
export default {
  async fetch(request, env) {
    const page = await env.ASSETS.fetch(request);
    const response = new Response(page.body, page);
    response.headers.set('Cache-Control', '${REVALIDATE}');
    return response;
  },
};
`;

/** The Worker is named after the site's host, so that two hotels on one account do not replace each other. */
export function wranglerConfig(siteName: string): string {
  const config = {
    name: siteName
      .replace(/[^a-z\d]+/g, '-')
      .slice(-63)
      .replace(/^-|-$/g, ''),
    main: WORKER_FILE,
    compatibility_date: '2025-09-01',
    compatibility_flags: ['assets_navigation_has_no_effect'],
    assets: { directory: '.', binding: 'ASSETS', html_handling: 'drop-trailing-slash', not_found_handling: '404-page' },
  };
  return `${JSON.stringify(config, null, 2)}\n`;
}
