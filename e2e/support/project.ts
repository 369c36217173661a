import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, linkSync, mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { SETTING_NAMES } from '@/lib/source/settings';
import { SITE_DATE } from './sites';

type Env = Record<string, string>;

/** A test's own time limit cannot end a command that blocks it. */
const COMMAND_LIMIT_MS = 10 * 60_000;

const BUNDLER_CACHE = '.next/cache/turbopack';

/** A hotel's shell: no setting but the tests' day, and nothing from the npm and Playwright that run them. */
export function cleanEnv(env: Env) {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !SETTING_NAMES.includes(name) && !/^(npm_(?!config_(registry|cache))|__NEXT|FORCE_COLOR|INIT_CWD)/.test(name),
  );
  // npm adds the checkout's own programs, which would stand in for any that a copy lacks.
  const folders = (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter((folder) => folder !== path.resolve('node_modules/.bin'));
  return { ...Object.fromEntries(inherited), PATH: folders.join(path.delimiter), SITE_DATE, ...env };
}

/** Runs a shell command to its end. */
export function run(cwd: string, command: string, env: Env = {}): { ok: boolean; output: string } {
  const result = spawnSync(command, {
    cwd,
    env: cleanEnv(env),
    shell: true,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    timeout: COMMAND_LIMIT_MS,
  });
  return { ok: result.status === 0, output: result.stdout + result.stderr + (result.error?.message ?? '') };
}

export function mustRun(cwd: string, command: string, env: Env = {}): string {
  const { ok, output } = run(cwd, command, env);
  if (!ok) throw new Error(`${command} failed:\n${output}`);
  return output;
}

/** Starts a server on a free port and waits until it prints its address. */
export async function serve(cwd: string, command: string, env: Env = {}) {
  const child = spawn(command, { cwd, env: cleanEnv({ ...env, PORT: '0' }), shell: true, detached: true });
  const closed = once(child, 'close');
  // The whole process group, since npm does not pass a signal on.
  const kill = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-Number(child.pid));
  };
  // A test that runs out of time never reaches its own stop.
  process.once('exit', kill);
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const address = /http:\/\/(localhost|127\.0\.0\.1):\d+(?=\s)/.exec(output);
        if (address) resolve(address[0]);
      });
    }
    child.on('close', () => reject(new Error(`${command} ended:\n${output}`)));
  });
  /** Waits for the end, so that nothing still writes into a folder that is about to be deleted. */
  const stop = async () => {
    kill();
    await closed;
  };
  return { url, output: () => output, stop };
}

/** Hard links, since the bundler refuses a symbolic link that leaves the project. */
export function linkTree(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const source = path.join(from, entry.name);
    const target = path.join(to, entry.name);
    if (entry.isDirectory()) linkTree(source, target);
    else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
    else linkSync(source, target);
  }
}

/** Saves a copy of the project the minutes of encoding the sample's photos again. */
export function sharePhotoCache(dir: string): void {
  cpSync('.cache/photos', path.join(dir, '.cache/photos'), { recursive: true });
}

/** Copies every file of this repository that git does not ignore, committed or not. */
export function copyWorkingTree(dir: string): void {
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    encoding: 'utf8',
  });
  for (const file of listed.split('\0').filter((name) => existsSync(name))) cpSync(file, path.join(dir, file));
}

/** A fresh, installed copy of the project for a test to edit and build. */
export function copyProject(name: string): string {
  const dir = path.resolve('.cache/e2e/projects', name);
  rmSync(dir, { recursive: true, force: true });
  copyWorkingTree(dir);
  linkTree('node_modules', path.join(dir, 'node_modules'));
  sharePhotoCache(dir);
  // With the bundler's cache, the copy compiles only what a test has changed.
  if (existsSync(BUNDLER_CACHE)) cpSync(BUNDLER_CACHE, path.join(dir, BUNDLER_CACHE), { recursive: true });
  return dir;
}
