import { scratchSite } from '@/e2e/support/scratch-site';
import { getCopy } from '@/lib/messages/translator';
import { getRooms } from '@/lib/source/content';

test('a note inside an entry’s words or the page copy is not published', () => {
  const site = scratchSite();
  site.set('content/rooms/attic.json', 'name.en', 'Attic <!-- ask\nthe owner --> room');
  site.setWords('contact.text', 'Write to us.<!-- shorter? -->');
  const read = [getRooms().find(({ id }) => id === 'attic').name.en, getCopy('de', 'contact.text')];
  site.discard();
  expect(read).toEqual(['Attic room', 'Write to us.']);
});
