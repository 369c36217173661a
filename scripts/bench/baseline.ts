import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'node-html-parser';
import { getLanguages } from '@/lib/source/content';
import { NEXT_CLI } from '@/scripts/support/next';

const FOLDER = path.resolve('.cache/bench/baseline');

function pageSource(picture: string, title: string): string {
  return `export default function Page() {
    return <main>
      <div dangerouslySetInnerHTML={{ __html: ${JSON.stringify(picture)} }} />
      <h1 dangerouslySetInnerHTML={{ __html: ${JSON.stringify(title)} }} />
      <p dangerouslySetInnerHTML={{ __html: ${JSON.stringify(title)} }} />
    </main>;
  }`;
}

const LAYOUT = `import './page.css';
export const metadata = { title: 'Baseline' };
export default function Layout({ children }) {
  return <html lang="${getLanguages()[0]}"><body>{children}</body></html>;
}`;

const STYLES = `body { margin: 0; font-family: body; }
h1 { font: 400 50px/1 heading; }
img { display: block; width: 100%; height: 690px; object-fit: cover; }`;

/** Builds a bare Next page with only the site's hero picture and its two fonts. Returns the export's folder. */
export function buildBaseline(siteFolder: string): string {
  const home = parse(readFileSync(path.join(siteFolder, `${getLanguages()[0]}.html`), 'utf8'));
  const picture = home.querySelector('main picture')?.outerHTML ?? '';
  const title = home.querySelector('main h1')?.innerHTML ?? '';
  const siteCss = home
    .querySelectorAll('style')
    .map((style) => style.rawText)
    .join('');
  const fonts = siteCss.match(/@font-face\{[^}]+\}/g)?.join('') ?? '';
  const files = {
    'package.json': '{ "private": true }',
    'next.config.mjs': `export default ${JSON.stringify({ output: 'export', turbopack: { root: process.cwd() } })};`,
    'app/layout.jsx': LAYOUT,
    'app/page.jsx': pageSource(picture, title),
    'app/page.css': fonts + STYLES,
  };
  mkdirSync(path.join(FOLDER, 'app'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(FOLDER, name), text);
  execFileSync(process.execPath, [NEXT_CLI, 'build'], {
    cwd: FOLDER,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
  });

  const out = path.join(FOLDER, 'out');
  const assetUrls = (picture + fonts).match(/\/(images|theme)\/[\w.-]+/g) ?? [];
  for (const file of ['/favicon.ico', ...assetUrls]) {
    cpSync(path.join(siteFolder, file), path.join(out, file));
  }
  return out;
}
