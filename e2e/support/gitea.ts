import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from '@playwright/test';
import { findOnPath } from '@/scripts/support/browser';
import { freePort } from './ports';
import { mustRun } from './project';

const INSTALLED = path.resolve('.cache/e2e/gitea');
const NOBODY = 65534;

export const OWNER = 'hotel';
/** Everybody's. */
export const PASSWORD = 'kar-raporu-2027';

function findGitea(): string {
  const program = findOnPath('gitea') ?? `${INSTALLED}/bin/gitea`;
  if (existsSync(program)) return program;
  if (!findOnPath('micromamba')) throw new Error('This test needs gitea 1.24 or later, or micromamba to install it.');
  mustRun('.', `micromamba create -y -q -p "${INSTALLED}" --override-channels -c conda-forge "gitea>=1.25,<2"`);
  return program;
}

/** A Gitea of its own on loopback, with the repository's owner as its administrator, set up as docs/hotel/publishing.md says. */
export async function startGitea(editorOrigin: string) {
  const dir = mkdtempSync(path.join(tmpdir(), 'gitea-'));
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  // Gitea does not run as root, and nobody else may be able to reach the checkout.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  copyFileSync(findGitea(), `${dir}/gitea`);
  writeFileSync(
    `${dir}/app.ini`,
    `[server]\nHTTP_ADDR = 127.0.0.1\nHTTP_PORT = ${port}\nROOT_URL = ${origin}/\nDISABLE_SSH = true\nOFFLINE_MODE = true
[database]\nDB_TYPE = sqlite3\n[security]\nINSTALL_LOCK = true\n[log]\nLEVEL = Error
[oauth2]\nJWT_SIGNING_ALGORITHM = ES256\n[cron.update_checker]\nENABLED = false
[cors]\nENABLED = true\nALLOW_DOMAIN = ${editorOrigin}\nHEADERS = Authorization,Content-Type,User-Agent\n`,
  );
  if (owner) for (const file of [dir, `${dir}/app.ini`]) chownSync(file, owner.uid, owner.gid);

  const options = { ...owner, cwd: dir, env: { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: dir, USER: 'gitea' } };
  const flags = (command: string) => [...command.split(' '), '--work-path', dir, '--config', `${dir}/app.ini`];
  const gitea = (command: string) => execFileSync(`${dir}/gitea`, flags(command), { ...options, encoding: 'utf8' });
  gitea('migrate');
  gitea(
    `admin user create --admin --username ${OWNER} --password ${PASSWORD} --email it@hotel.test --must-change-password=false`,
  );
  const token = gitea(`admin user generate-access-token --username ${OWNER} --scopes all --raw`).trim();
  const server = spawn(`${dir}/gitea`, flags('web'), { ...options, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(server, 'exit');
  process.once('exit', () => server.kill());

  async function api(address: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`${origin}/api/v1/${address}`, {
      method,
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${address}: ${response.status} ${await response.text()}`);
    return response.status === 204 ? undefined : response.json();
  }
  await expect(() => api('version')).toPass({ timeout: 120_000 });
  return {
    origin,
    token,
    api,
    async stop() {
      server.kill();
      await exited;
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
