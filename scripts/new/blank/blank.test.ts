import { mkdtempSync, readFileSync, rmSync, writeFileSync, existsSync, mkdirSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { checkSnapshot } from '@/lib/check';
import { launchList } from '@/lib/check/launch';
import { listRoutes } from '@/lib/model/routes';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { unchangedTexts } from '@/lib/check/sample-texts';
import { LEGAL_REQUIREMENTS } from '@/lib/model/legal-requirements';
import { interview } from './interview';

const FLAGS = {
  name: 'Haus "A" {B}',
  languages: 'de',
  phone: '+43 2713 00000',
  email: 'post@haus.test',
  street: 'Gasse 1',
  town: 'Spitz',
};

let root;
beforeEach(() => (root = mkdtempSync(path.join(tmpdir(), 'blank-'))));
afterEach(() => rmSync(root, { recursive: true }));

const SOURCE = `--source=git+https://git.example/site.git#${'a'.repeat(40)}`;

function run(...args) {
  const { status, stderr } = spawnSync(
    'node',
    ['scripts/new/cli.mjs', 'new', path.join(root, 'site'), SOURCE, ...args],
    {
      encoding: 'utf8',
    },
  );
  return { status, stderr, written: existsSync(path.join(root, 'site')) };
}

function createBlank(flags) {
  expect(
    run('--blank', ...Object.entries({ ...FLAGS, ...flags }).map(([flag, value]) => `--${flag}=${value}`)).stderr,
  ).toBe('');
  return checkSnapshot(
    readSnapshot({ contentDir: path.join(root, 'site/content'), messagesDir: path.join(root, 'site/messages') }),
  );
}

/** A terminal at which someone types one of these after each pause in the output. */
function answering(...keys) {
  const terminal = {
    input: Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} }),
    output: new PassThrough(),
    shown: '',
  };
  let pause;
  terminal.output.on('data', (text) => {
    terminal.shown += stripVTControlCharacters(String(text));
    clearTimeout(pause);
    pause = setTimeout(() => keys.length > 0 && terminal.input.write(keys.shift()), 20);
  });
  return terminal;
}

test('a blank site has no error and nothing of the sample, and its legal texts wait for a lawyer', () => {
  const inspection = createBlank({ languages: 'de-AT, en,tr,ru' });
  expect([inspection.errors, inspection.warnings, unchangedTexts(inspection.content)]).toEqual([[], [], []]);
  expect(
    listRoutes(inspection.content)
      .map((route) => route.path)
      .sort(),
  ).toEqual(['', 'contact', 'cookie_policy', 'kvkk', 'legal_notice', 'official_channels']);
  const { tasks } = launchList(inspection, { settings: { noindex: false }, samplePictures: [], sampleFiles: [] });
  const missing = tasks.facts.map(({ code, path }) => (code === 'missingLegalFact' ? path[0] : code));
  expect(missing).toEqual(['noLegalName', ...Object.keys(LEGAL_REQUIREMENTS.AT.facts), 'sampleMark']);
  expect(tasks.texts).toHaveLength(8);
  expect(existsSync(path.join(root, 'site/public/logo.svg'))).toBe(false);
  expect(JSON.parse(readFileSync(path.join(root, 'site/content/hotel.json'), 'utf8'))).toMatchObject({
    name: FLAGS.name,
    address: { country: 'AT' },
    timeZone: 'Europe/Vienna',
    currency: 'EUR',
  });
}, 60_000);

test('photos become the hero and the gallery, and an added language gets one warning', () => {
  mkdirSync(path.join(root, 'photos/rooms'), { recursive: true });
  for (const name of ['10.jpg', '2.jpg', 'a.jpg', 'A.png', 'rooms/a.jpg', 'notes.txt', '.hidden.jpg'])
    writeFileSync(path.join(root, 'photos', name), '');
  const { errors, warnings, content } = createBlank({
    languages: 'nl',
    photos: path.join(root, 'photos'),
    'booking-url': 'engine.test/haus',
  });
  expect([errors, warnings.filter(({ code }) => code !== 'noAlt').map(({ code }) => code)]).toEqual([
    [],
    ['englishFallback'],
  ]);
  expect([...content.pictures.values()].filter((src) => src.startsWith('hero/'))).toEqual(['hero/2.jpg']);
  expect(content.pictures.size).toBe(5);
  // A warning about a missing description names a file that exists.
  expect([...content.snapshot.texts.keys()]).toEqual(expect.arrayContaining(warnings.map(({ file }) => file)));
}, 60_000);

test.each([
  [['--name', 'Haus'], /--name goes only with --blank/],
  [['--blank', '--brand', '--name', 'Haus'], /--brand .* needs a value/],
  [['--blank', '--name', 'Haus'], /--languages is missing[^]*--town is missing.*\nNothing was changed/],
])(
  '%j is refused, and nothing is written',
  (args, message) => {
    expect(run(...args)).toEqual({ status: 1, stderr: expect.stringMatching(message), written: false });
  },
  60_000,
);

test.each([
  ['languages', 'german', /such as "de"/],
  ['languages', 'de,de', /once/],
  ['languages', 'pt-br', /pt-BR/],
  ['brand', 'red', /six digits/],
  ['phone', '+43 1', /\S/],
  ['email', 'post', /\S/],
  ['country', 'Austria', /two-letter country code/],
  ['time-zone', 'Vienna', /\S/],
  ['booking-url', 'javascript:alert(1)', /https/],
  ['photos', 'no-such-folder', /no such folder/],
  ['name', ' ', /empty/],
])('--%s %s is refused by name', async (flag, value, advice) => {
  const error = await interview({ ...FLAGS, [flag]: value }, answering()).catch(({ message }) => message);
  expect(error).toMatch(new RegExp(`^--${flag} ".*": .*${advice.source}`));
});

test('it asks only for what the flags lack, asks again after a wrong answer, and offers what follows', async () => {
  const terminal = answering(
    'swiss\r',
    '\x7f'.repeat(5) + 'Resort\r',
    'red\r',
    '\x7f\x7f\x7f8A1C2B\r',
    '\r',
    '\r',
    '3620\r',
    ...Array(12).fill('\r'),
  );
  expect(await interview(FLAGS, terminal)).toMatchObject({
    design: 'resort',
    brand: '#8A1C2B',
    'postal-code': '3620',
    country: 'AT',
    photos: '',
  });
  expect(terminal.shown).toMatch(/Its design[^]*editorial[^]*Its deeper[^]*six digits[^]*AT[^]*Europe\/Vienna/);
  expect(terminal.shown).not.toContain('Street');
});

test('Ctrl+C ends the questions', async () => {
  await expect(interview(FLAGS, answering('\x03'))).rejects.toThrow('Nothing was changed.');
});
