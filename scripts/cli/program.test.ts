import { spawnSync } from 'node:child_process';
import manifest from '../../package.json';

function cli(...args) {
  const { status, stdout, stderr } = spawnSync('node', ['scripts/new/cli.mjs', ...args], { encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

test('--version prints the release', () => {
  expect(cli('--version')).toEqual({ status: 0, output: `${manifest.version}\n` });
});

test('--help lists every command that an npm script calls, and no internal one', () => {
  const called = Object.values(manifest.scripts).flatMap((script) => script.split('cli.mjs ').slice(1));
  const { output } = cli('--help');
  expect(called).toContain('check:launch');
  expect(output.split(/[\s,]+/)).toEqual(expect.arrayContaining([...called, 'dev', 'new', 'upgrade']));
  expect(output).not.toContain('internal:');
});

test.each([
  [['biuld'], 'Did you mean build?'],
  [['booking:links', '--chekin', '2030-01-01'], 'Did you mean --checkin?'],
  [['translations:import'], "missing required argument 'file'"],
  [['new', 'lib'], 'lib already exists and is not an empty folder'],
  [[], 'Usage: karcam-site'],
])('%j fails and says why', (args, message) => {
  expect(cli(...args)).toEqual({ status: 1, output: expect.stringContaining(message) });
});
