import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findOnPath, installDebianPackage } from '@/scripts/support/browser';
import { hasSameBytes } from '@/scripts/support/files';
import { freePort } from './ports';
import { mustRun } from './project';

const TOOLS = path.resolve('.cache/e2e/hosts');

/** Cloudflare's and Netlify's servers need Node 22.19. Under an older one, conda-forge's stands in. */
function newerNode(): string {
  if (process.versions.node.localeCompare('22.19', 'en', { numeric: true }) >= 0) return process.execPath;
  const node = `${TOOLS}/node/bin/node`;
  if (existsSync(node)) return node;
  if (!findOnPath('micromamba')) throw new Error('This test needs Node 22.19 or later, or micromamba to install it.');
  mustRun('.', `micromamba create -y -q -p "${TOOLS}/node" --override-channels -c conda-forge "nodejs>=22.19,<23"`);
  return node;
}

/** Installs e2e/hosts apart from the site's own packages, unless that is done, and returns the Node to run it with. */
function installTools(): string {
  const node = newerNode();
  cpSync('e2e/hosts', TOOLS, { recursive: true });
  const lock = `${TOOLS}/package-lock.json`;
  const installed = `${TOOLS}/node_modules/.installed-lock.json`;
  if (!hasSameBytes(lock, installed)) {
    const PATH = [path.dirname(node), process.env.PATH].join(path.delimiter);
    mustRun(TOOLS, 'npm ci --ignore-scripts --prefer-offline --no-audit --no-fund', { PATH });
    cpSync(lock, installed);
  }
  return node;
}

function nginx(dir: string, port: number): string[] {
  const find = () => findOnPath('nginx', ['/usr/sbin']);
  if (!find()) installDebianPackage('nginx');
  const program = find();
  if (!program) throw new Error('This test needs nginx. Install it: sudo apt-get install nginx');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const config = `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      include /etc/nginx/mime.types; access_log off; ${temporary.join(' ')}
      server { listen 127.0.0.1:${port}; root "${dir}/out"; include "${dir}/out/nginx.conf"; }
    }`;
  writeFileSync(`${dir}/main.conf`, config);
  return [program, '-p', dir, '-c', 'main.conf', '-e', 'stderr'];
}

function wrangler(dir: string, port: number, command: string): string[] {
  const listen = `--ip 127.0.0.1 --port ${port} --inspector-port 0 --log-level warn --persist-to`;
  const program = `${TOOLS}/node_modules/wrangler/wrangler-dist/cli.js`;
  return [installTools(), program, ...`${command} ${listen}`.split(' '), `${dir}/state`];
}

/** The command line that serves `<dir>/out`, by host. */
const COMMANDS = {
  nginx,
  'Cloudflare Pages': (dir: string, port: number) =>
    wrangler(dir, port, 'pages dev out --compatibility-date 2025-09-01'),
  'Cloudflare Workers': (dir: string, port: number) => wrangler(dir, port, 'dev --local --config out/wrangler.json'),
  Netlify: (_: string, port: number) => [installTools(), `${TOOLS}/netlify.mjs`, String(port)],
};

export type HostName = keyof typeof COMMANDS;

/** No telemetry, no look for updates or for the visitor's country, and none of the developer's own accounts. */
const OFFLINE = {
  CI: '1',
  DO_NOT_TRACK: '1',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

export async function startHost(host: HostName, dir: string) {
  const port = await freePort();
  const [program, ...args] = COMMANDS[host](dir, port);
  mkdirSync(`${dir}/home`, { recursive: true });
  const server = spawn(program, args, {
    cwd: host === 'Netlify' ? `${dir}/out` : dir,
    env: { PATH: process.env.PATH, HOME: `${dir}/home`, ...OFFLINE },
    stdio: ['ignore', 'inherit', 'inherit'],
    detached: true,
  });
  const exited = once(server, 'exit');
  // The whole process group, since wrangler starts others.
  const kill = () => server.exitCode === null && server.signalCode === null && process.kill(-Number(server.pid));
  process.once('exit', kill);
  return { origin: `http://127.0.0.1:${port}`, stop: async () => void (kill(), await exited) };
}
