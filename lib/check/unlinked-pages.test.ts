import { inAllLanguages, scratchSite } from '@/e2e/support/scratch-site';
import { readSnapshot } from '@/lib/source/read-snapshot';
import { checkSnapshot } from '.';

let site: ReturnType<typeof scratchSite>;
beforeEach(() => {
  site = scratchSite();
  site.write('content/gallery.json', '{ "album": { "folder": "intro" } }');
});
afterEach(() => site.discard());

function unlinked() {
  const { errors, warnings } = checkSnapshot(readSnapshot());
  expect(errors).toEqual([]);
  return warnings.filter(({ code }) => code === 'unlinkedPage').map((found) => found.arguments.id);
}

function writePage(id: string, listed: boolean, link?: string) {
  const localized = inAllLanguages('Words');
  const page = {
    title: localized,
    summary: localized,
    listed,
    blocks: [{ type: 'text', id: 'a', text: localized, link }],
  };
  site.write(`content/pages/${id}.json`, JSON.stringify(page));
}

const writeMenus = (header = []) =>
  site.write('content/navigation.json', JSON.stringify({ header, footer: [{ page: 'ski' }] }));

test('the usual header and footer link to every page', () => {
  writePage('spa', true);
  expect(unlinked()).toEqual([]);
});

test('a page that the header and footer leave out is named, until a drop-down or a text links to it', () => {
  writeMenus();
  expect(unlinked()).toEqual(['gallery']);
  writeMenus([{ label: inAllLanguages('More'), links: [{ page: 'gallery' }] }]);
  expect(unlinked()).toEqual([]);
  writeMenus();
  site.replace('content/documents/kvkk/de.md', /$/, '\n[Bilder](/GalleryInner#main)\n');
  expect(unlinked()).toEqual([]);
});

test('pages that link only to each other are not reached', () => {
  writePage('spa', false, 'pool');
  writePage('pool', false, 'spa');
  expect(unlinked().sort()).toEqual(['pool', 'spa']);
  writePage('wellness', true, 'pool');
  expect(unlinked()).toEqual([]);
});
