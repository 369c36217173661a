import { checkSnapshot } from '@/lib/check';
import { groupBy, listLeaves } from '@/lib/model/values';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { withDraft, writeDraft } from './draft';
import { findNewErrors } from './field-diagnostics';
import { COLLECTIONS, getCollection } from './collections';
import { listTasks } from '../to-do/tasks';
import { withValue } from './values';

const snapshot = readSnapshot();
const before = checkSnapshot(snapshot);
const { languages } = before.content;

function draftOf(name, id = '', from = snapshot) {
  const collection = getCollection(name);
  const texts = (collection.byLanguage ? languages : ['']).map((language) => [
    language,
    from.texts.get(collection.file(id, language)) ?? '',
  ]);
  const sources = Object.fromEntries(texts);
  return { collection, id, sources, value: collection.format.read(sources) };
}

const changed = (draft, ...edits) => ({
  ...draft,
  value: edits.reduce((value, edit) => withValue(value, ...edit), draft.value),
});
const broken = (draft, from = snapshot) =>
  findNewErrors(checkSnapshot(from), checkSnapshot(withDraft(from, draft, languages))).map(
    ({ diagnostic, field }) => `${diagnostic.code} ${field.collection.name} ${field.path.join('.')}`,
  );

const entries = groupBy(snapshot.texts.keys(), (file) => file.replace(/[a-z]{2}\.md$|^(messages).*/, '$1'));
const linesOf = (sources) => Object.values(sources).join('').split('\n');

test.each(entries.map((files) => [files.join(' '), files]))(
  '%s: saved as opened, and an edit changes one line',
  (_, files) => {
    const collection = COLLECTIONS.find((candidate) => candidate.match(files[0]));
    const draft = draftOf(collection.name, collection.match(files[0]).id);
    expect(Object.values(writeDraft(draft, languages)).sort()).toEqual(
      files.map((file) => snapshot.texts.get(file)).sort(),
    );

    const lines = linesOf(draft.sources);
    const values = listLeaves(draft.value).filter(({ value }) => typeof value !== 'boolean');
    // About a dozen, from all over the entry.
    for (const { path, value } of values.filter((_, index) => index % Math.ceil(values.length / 13) === 0)) {
      const edit = changed(draft, [path, typeof value === 'number' ? value + 1 : `${value}x`]);
      const written = writeDraft(edit, languages);
      const after = linesOf(written);
      expect([path, after.length, after.filter((line, index) => line !== lines[index]).length]).toEqual([
        path,
        lines.length,
        1,
      ]);
      expect(collection.format.read(written)).toEqual(edit.value);
    }
  },
);

test('a text that is emptied and typed again keeps its line', () => {
  const draft = draftOf('room', 'room_details_1');
  const retyped = changed(draft, [['name', 'tr'], undefined], [['name', 'tr'], draft.value.name.tr]);
  expect(writeDraft(retyped, languages)).toEqual(draft.sources);
});

test('a post’s facts stay in the first language’s file, and its sample mark leaves them all', () => {
  const draft = draftOf('post', 'kars-cheese');
  const written = writeDraft(
    changed(
      draft,
      [
        ['photo', 'focus'],
        [10, 20],
      ],
      [['sample'], undefined],
    ),
    languages,
  );
  expect(written.tr).toBe(
    draft.sources.tr.replace('sample: true\n', '').replace(/focus:\n.*\n.*\n/, 'focus:\n    - 10\n    - 20\n'),
  );
  expect(written.de).toBe(draft.sources.de.replace('sample: true\n', ''));
});

test('new items are named after their words, each differently', () => {
  const name = { tr: 'Şömine ve ışık' };
  const { views } = JSON.parse(
    writeDraft(changed(draftOf('room-features'), [['views'], [{ name }, { name }]]), languages)[''],
  );
  expect(views.map(({ id }) => id)).toEqual(['somine-ve-isik', 'somine-ve-isik-2']);
});

test('a file with broken syntax gives no form, which could lose part of it', () => {
  expect(getCollection('menu').format.read({ '': '{ "a": 1 "b": 2 }' })).toBeUndefined();
  expect(getCollection('post').format.read({ tr: '---\ntitle: a: b\n---\n' })).toBeUndefined();
});

test('each mistake is told at its field, in whichever file it lies', () => {
  const offer = changed(
    draftOf('offer', 'hamam-days'),
    [['name', 'de'], undefined],
    [['summary', 'de'], undefined],
    [['fromPrice'], 'abc'],
  );
  expect(broken(offer).sort()).toEqual([
    'missingTranslation offer name.de',
    'missingTranslation offer summary.de',
    'wrongValue offer fromPrice',
  ]);
  expect(broken(changed(draftOf('copy'), [['home.hero.title', 'ru'], '{hotel']))).toEqual([
    'brokenPlaceholder copy home.hero.title.ru',
  ]);
  expect(broken(changed(draftOf('kvkk'), [['body', 'en'], '# A\n\nB [c](/nowhere)']))).toEqual([
    'deadLink kvkk body.en',
  ]);
  expect(broken(changed(draftOf('room-features'), [['views'], []]))).toContain('unknownId room view');
});

test('a mistake that was there before refuses nothing, even when its item moves', () => {
  const flawed = withDraft(snapshot, changed(draftOf('menu'), [['dishes', 1, 'name', 'en'], '{oops']), languages);
  const menu = draftOf('menu', '', flawed);
  expect(broken(changed(draftOf('hotel', '', flawed), [['roomCount'], 7]), flawed)).toEqual([]);
  expect(broken(changed(menu, [['dishes'], menu.value.dishes.toReversed()]), flawed)).toEqual([]);
  expect(broken(changed(menu, [['dishes', 0, 'name', 'en'], '{too']), flawed)).toEqual([
    'brokenPlaceholder menu dishes.0.name.en',
  ]);
});

test('where the first language may stand in, a post can be saved in that alone', () => {
  const lenient = withDraft(snapshot, changed(draftOf('site'), [['missingTranslations'], 'use-default']), languages);
  const { category, date, photo } = draftOf('post', 'kars-cheese').value;
  const post = {
    ...draftOf('post', 'new'),
    value: { title: { tr: 'Kar' }, body: { tr: 'Yağdı.' }, category, date, photo },
  };
  expect(broken(post, lenient)).toEqual([]);
  expect(broken(post)).toEqual(['de', 'en', 'ru'].map((language) => `missingTranslation post body.${language}`));
});

test('a picture that is left out of its album is gone from the site, and the last one cannot be', () => {
  const room = draftOf('room', 'room_details_1');
  const [first, ...rest] = room.value.album.photos;
  const without = withDraft(snapshot, changed(room, [['album'], { photos: rest, leftOut: [first.src] }]), languages);
  expect(checkSnapshot(without).content.entries.find(({ id }) => id === room.id).data.album.photos).toEqual(rest);
  const leftOut = room.value.album.photos.map(({ src }) => src);
  expect(broken(changed(room, [['album'], { photos: [], leftOut }]))).toEqual(['emptyAlbum room album.folder']);
});

test('every task of the launch list leads to a form, unless it is a setting', () => {
  const facts = {
    settings: { noindex: false },
    samplePictures: snapshot.files,
    sampleFiles: [{ file: 'public/logo.svg', what: 'logo' }],
  };
  const { launch, sampleTexts } = listTasks(before, facts);
  expect([...launch, ...sampleTexts].filter(({ field }) => !field).map(({ diagnostic }) => diagnostic.code)).toEqual([
    'noSiteUrl',
  ]);
  expect(launch.map(({ diagnostic, field }) => `${diagnostic.code} ${field?.collection.name}`)).toEqual(
    expect.arrayContaining([
      'noEmailKeys email',
      'samplePictures room',
      'sampleFile theme',
      'sampleText kvkk',
      'sampleName hotel',
    ]),
  );
  const ids = { serviceId: 'service_1', templateId: 'template_1', publicKey: 'key-1' };
  const withIds = checkSnapshot(withDraft(snapshot, { ...draftOf('email'), value: ids }, languages));
  expect(listTasks(withIds, facts).launch.map(({ diagnostic }) => diagnostic.code)).not.toContain('noEmailKeys');
});
