// People open an entry, type, close their tabs and save in any order, over a connection that fails at times.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { createMemoryBranch } from '@/e2e/support/memory-host';
import { listLeaves, valueAt } from '@/lib/model/values';
import { getCollection } from '../entries/collections';
import { withValue } from '../entries/values';
import { listFiles, readFiles } from '../repository/files';
import { HostError } from '../repository/host';
import { findConflictCommits } from './find-commits';
import { OpenEntry } from './open-entry';
import { removeEntry } from './remove';
import { restoreEntry } from './restore';

const FILE = 'content/rooms/loft.json';
const LANGUAGES = ['tr', 'de'];
const ROOM = {
  name: { tr: 'Çatı', de: 'Dach' },
  summary: { tr: 'Sıcak', de: 'Warm' },
  fromPrice: 'price',
  album: { photos: [{ src: 'a.jpg', alt: { tr: 'A' } }] },
};
const FIELDS = [['name', 'tr'], ['name', 'de'], ['summary', 'de'], ['fromPrice'], ['engineCode']];
const collection = getCollection('room');
const entryName = { collection, id: 'loft' };

const createBranch = (text = `${JSON.stringify(ROOM, null, 2)}\n`) => createMemoryBranch({ [FILE]: text });

/** Someone with a browser of their own. The checker is left out, so that any text is a valid value. */
function createPerson(branch, name, beforeCall?) {
  const host = branch.connect(name, beforeCall);
  const inspection = { errors: [], warnings: [], content: { languages: LANGUAGES, draftLanguages: [] } };
  const load = async (from) => ({
    ...(await readFiles(from, await listFiles(from, await from.getHead()))),
    inspection,
  });
  const repository = { getHost: () => host, diagnose: async () => inspection, refreshSite: () => load(host) };
  let storedDraft;
  const person = {
    repository,
    entry: undefined,
    /** Opens the form in a new tab. The earlier tab is gone, and stores nothing any more. */
    async open() {
      const site = await load(branch.connect(name));
      const storeDraft = async (edits) => void (person.entry === entry && (storedDraft = JSON.stringify(edits)));
      const entry = new OpenEntry({
        ...entryName,
        repository,
        site,
        storeDraft,
        draft: storedDraft && JSON.parse(storedDraft),
      });
      person.entry = entry;
      await entry.follow(site);
    },
    poll: async () => person.entry.follow(await load(branch.connect(name))),
    type: (path, value) => person.entry.setValue(withValue(person.entry.edits.value, path, value)),
    choose: (side) =>
      person.entry.choose(Object.fromEntries(person.entry.state.get().conflicts.map(({ key }) => [key, side]))),
  };
  return person;
}

async function openPeople(branch, ...names) {
  const people = names.map((name) => createPerson(branch, name));
  for (const person of people) await person.open();
  return people;
}

const who = fc.nat(2);
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ action: fc.constant('type'), who, field: fc.constantFrom(...FIELDS) }) },
  { weight: 3, arbitrary: fc.record({ action: fc.constant('save'), who, side: fc.constantFrom('mine', 'theirs') }) },
  { weight: 4, arbitrary: fc.record({ action: fc.constantFrom('addPhoto', 'reopen', 'poll', 'wait'), who }) },
);
/** For each request, how many turns of the event loop it takes, or that it fails. */
const network = fc.array(
  fc.oneof({ weight: 12, arbitrary: fc.nat(3) }, { weight: 1, arbitrary: fc.constant('fail') }),
  {
    maxLength: 150,
    size: 'max',
  },
);

const nextTurn = () => new Promise(setImmediate);

test.each([1, 2, 3])(
  'every saved change survives, unless someone knowingly replaced it (seed %i)',
  async (seed) => {
    const totals = { commits: 0, conflicts: 0 };
    const property = fc.asyncProperty(
      fc.array(step, { maxLength: 50, size: 'max' }),
      network,
      async (steps, delays) => {
        const branch = createBranch();
        const remaining = [...delays];
        async function beforeCall() {
          const delay = remaining.shift() ?? 0;
          if (delay === 'fail') throw new HostError('offline');
          for (let turn = 0; turn < delay; turn++) await nextTurn();
        }
        const people = ['Ayşe', 'Mehmet', 'Deniz'].map((name) => createPerson(branch, name, beforeCall));
        for (const person of people) await person.open();
        /** For each value, those that its writer saw and replaced, by typing over them or by choosing. */
        const replaces = new Map();
        const addedPhotos = [];
        const saves = [];

        function decide(person, side) {
          for (const { mine, theirs } of person.entry.state.get().conflicts) {
            totals.conflicts++;
            const [winner, loser] = side === 'mine' ? [mine, theirs] : [theirs, mine];
            replaces.get(winner).add(loser);
          }
          return person.choose(side);
        }
        function hasReplaced(newer, older, seen = new Set()) {
          if (newer === older) return true;
          if (seen.has(newer)) return false;
          return [...(replaces.get(newer) ?? [])].some((between) => hasReplaced(between, older, seen.add(newer)));
        }

        for (const [index, { action, who, field, side }] of steps.entries()) {
          const person = people[who];
          const { value } = person.entry.edits;
          if (action === 'type') {
            replaces.set(`text-${index}`, new Set([valueAt(value, field)]));
            await person.type(field, `text-${index}`);
          } else if (action === 'addPhoto') {
            addedPhotos.push(`${index}.jpg`);
            await person.type(['album', 'photos'], [...value.album.photos, { src: `${index}.jpg` }]);
          } else if (action === 'save' && !person.entry.state.get().isSaving) {
            await decide(person, side);
            saves.push(person.entry.save());
          } else if (action === 'reopen') await person.open();
          else if (action === 'poll') await person.poll();
          await nextTurn();
          if (action === 'wait') await Promise.all(saves);
        }

        // In the end the connection is good, and everybody saves what they still have.
        await Promise.all(saves);
        remaining.length = 0;
        for (const person of people) {
          await person.poll();
          await decide(person, 'mine');
          expect(await person.entry.save()).toMatchObject({ status: 'saved' });
          expect(person.entry.state.get().hasChanges).toBe(false);
        }

        const versions = branch.commits.map((commit) => JSON.parse(branch.read(FILE, commit)));
        const sources = (version) => version.album.photos.map(({ src }) => src);
        for (const [index, before] of versions.slice(0, -1).entries()) {
          const after = versions[index + 1];
          expect(FIELDS.filter((field) => !hasReplaced(valueAt(after, field), valueAt(before, field)))).toEqual([]);
          expect(sources(after)).toEqual(expect.arrayContaining(sources(before)));
        }
        // Nothing that was typed is lost either, and nothing was added twice.
        const last = versions.at(-1);
        const kept = listLeaves(last).map(({ value }) => value);
        expect([...replaces.keys()].filter((text) => !kept.some((value) => hasReplaced(value, text)))).toEqual([]);
        expect(sources(last).sort()).toEqual(['a.jpg', ...addedPhotos].sort());
        totals.commits += versions.length - 1;
      },
    );
    await fc.assert(property, { seed, numRuns: 60 });
    expect(totals.commits).toBeGreaterThan(150);
    expect(totals.conflicts).toBeGreaterThan(20);
  },
  120_000,
);

test('the same field asks, and names who wrote the other value, even after later saves', async () => {
  const branch = createBranch();
  const [ayse, mehmet, deniz] = await openPeople(branch, 'Ayşe', 'Mehmet', 'Deniz');
  await ayse.type(['fromPrice'], 110);
  await mehmet.type(['fromPrice'], 120);
  await deniz.type(['name', 'de'], 'Mansarde');
  for (const person of [mehmet, deniz]) await person.entry.save();

  expect(await ayse.entry.save()).toEqual({ status: 'conflict' });
  const { edits, conflicts } = ayse.entry.state.get();
  expect(conflicts).toMatchObject([{ path: ['fromPrice'], mine: 110, theirs: 120 }]);
  const commits = await findConflictCommits(branch.connect('Ayşe'), entryName, LANGUAGES, edits, conflicts);
  expect([...commits.values()]).toMatchObject([{ author: 'Mehmet' }]);
});

test('a save changes only its own line, and keeps the byte order mark and the line ends', async () => {
  const original = `\uFEFF${JSON.stringify(ROOM, null, 2).replaceAll('\n', '\r\n')}\r\n`;
  const branch = createBranch(original);
  const [ayse] = await openPeople(branch, 'Ayşe');
  await ayse.type(['name', 'de'], 'Mansarde');
  await ayse.entry.save();
  expect(branch.read(FILE)).toBe(original.replace('Dach', 'Mansarde'));
});

test('a file that is not UTF-8 is never saved over', async () => {
  const branch = createBranch(Buffer.from('{ "name": { "de": "K\xe4se" } }', 'latin1'));
  const [ayse] = await openPeople(branch, 'Ayşe');
  await ayse.type(['fromPrice'], 1);
  expect(await ayse.entry.save()).toEqual({ status: 'unreadable' });
  expect(branch.commits).toHaveLength(1);
});

test('an entry that a colleague has changed is not deleted unseen, and a deleted one is restored whole', async () => {
  const branch = createBranch();
  const [ayse, mehmet] = await openPeople(branch, 'Ayşe', 'Mehmet');
  await mehmet.type(['fromPrice'], 120);
  await mehmet.entry.save();
  const saved = branch.read(FILE);
  expect(await removeEntry(ayse.repository, entryName, ROOM)).toEqual({ status: 'changed' });
  expect(await removeEntry(ayse.repository, entryName, JSON.parse(saved))).toEqual({ status: 'removed' });
  expect(branch.read(FILE)).toBeUndefined();
  expect(await restoreEntry(ayse.repository, entryName, branch.commits.at(-2).id)).toEqual({ status: 'restored' });
  expect(branch.read(FILE)).toBe(saved);
});

test('changes to an entry that was deleted meanwhile ask whether to bring it back', async () => {
  const branch = createBranch();
  const [ayse, mehmet] = await openPeople(branch, 'Ayşe', 'Mehmet');
  await ayse.type(['fromPrice'], 110);
  await removeEntry(mehmet.repository, entryName, ROOM);
  expect(await ayse.entry.save()).toEqual({ status: 'conflict' });
  await ayse.choose('mine');
  await ayse.entry.save();
  expect(JSON.parse(branch.read(FILE))).toMatchObject({ ...ROOM, fromPrice: 110 });
});
