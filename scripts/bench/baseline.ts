import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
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

/** Builds a bare Next page that holds only the site's hero picture and its two fonts. Returns the export's folder. */
export function buildBaseline(siteFolder: string): string {
  const home = readFileSync(path.join(siteFolder, `${getLanguages()[0]}.html`), 'utf8');
  const [, picture = '', title = ''] = /<main.*?(<picture.*?<\/picture>).*?<h1[^>]*>(.*?)<\/h1>/s.exec(home) ?? [];
  const fonts = home.match(/@font-face\{[^}]+\}/g)?.join('') ?? '';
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
  for (const file of ['/favicon.ico', ...((picture + fonts).match(/\/(images|theme)\/[\w.-]+/g) ?? [])]) {
    cpSync(path.join(siteFolder, file), path.join(out, file));
  }
  return out;
}
