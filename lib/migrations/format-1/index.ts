import type { HotelFiles } from '../hotel-files';
import { isObject, takeValue } from '../json-values';
import { MigrationError } from '../migration-error';
import { Draft, at, below } from './draft';
import { splitBlog, splitRooms } from './entries';
import { hasMessage, moveFieldMessages, moveItemMessages, moveMessage } from './messages';
import { decodeUnmarkedUtf16, openFiles, setAsideUnreadFiles } from './open-files';
import { PhotoMover } from './photos';
import { printDocuments } from './print';
import { dropReleasedMessages, setAsideUnusedMessages } from './remaining-messages';

/**
 * The lists that stay in their files, with the namespace of their messages. An item without `fields` has only a name.
 */
const LISTS: { list: string; namespace: string; fields?: string[] }[] = [
  { list: 'home.experiences', namespace: 'home.experiences.items', fields: ['name', 'text'] },
  { list: 'home.services', namespace: 'home.services.items', fields: ['name', 'text'] },
  { list: 'home.facilities', namespace: 'home.facilities.items', fields: ['name', 'text'] },
  { list: 'home.facilityList', namespace: 'home.facilities.list' },
  { list: 'home.opportunities', namespace: 'home.opportunities.items', fields: ['name', 'text'] },
  { list: 'events.kinds', namespace: 'events.kinds', fields: ['name', 'text'] },
  { list: 'events.hall.layouts', namespace: 'events.hall.layouts' },
  { list: 'venues.venues', namespace: 'dining.venues', fields: ['name', 'type', 'description', 'subInfo'] },
  { list: 'menu.notes', namespace: 'menu.notes', fields: ['title', 'text'] },
  { list: 'menu.dishes', namespace: 'menu.dishes', fields: ['name', 'description'] },
  { list: 'ski.lifts', namespace: 'ski.lifts', fields: ['name', 'title', 'text'] },
  { list: 'team.members', namespace: 'team.members', fields: ['role', 'text'] },
  { list: 'pricing.plans', namespace: 'pricing.plans', fields: ['name', 'text'] },
  { list: 'faq.questions', namespace: 'faq.questions', fields: ['title', 'text'] },
  { list: 'arrival.ways', namespace: 'contact.way', fields: ['name', 'text'] },
];
/** The objects outside lists that can have a "photo". */
const PHOTO_OWNERS = ['announcement', 'menu', 'ski.pass', 'ski.rental', 'ski.toboggan', 'ski.halfPipe', 'ski.map'];

function moveAllMessages(draft: Draft): void {
  const ways = ['air', 'rail', 'road'].filter((way) => hasMessage(draft, `contact.way.${way}`));
  if (ways.length > 0) draft.create(at('arrival').file, { ways });
  for (const { list, namespace, fields } of LISTS) moveItemMessages(draft, at(list), namespace, fields);
  for (const plan of draft.items(at('pricing.plans'))) {
    moveItemMessages(draft, below(plan, 'features'), `pricing.plans.${String(draft.get(below(plan, 'id')))}.features`);
  }
  for (const key of ['ski.pass', 'ski.rental']) moveFieldMessages(draft, at(key), key, ['title', 'text', 'note']);
  for (const key of ['ski.toboggan', 'ski.halfPipe']) moveFieldMessages(draft, at(key), key, ['text']);
  if (!draft.get(at('announcement'))) return;
  for (const key of ['announcement.title', 'announcement.text', 'announcement.warning'])
    moveMessage(draft, at(key), key);
}

function moveAllPhotos(draft: Draft, photos: PhotoMover): void {
  // The blog's banner did not have to exist while the blog was off.
  const hasBlog = draft.get(at('blog')) && draft.get(at('blog.enabled')) !== false;
  if (!hasBlog && !photos.exists(String(draft.get(at('site.pictures.banners.blog'))))) {
    takeValue(draft.get(at('site.pictures')), ['banners', 'blog']);
  }

  for (const group of [at('site.pictures'), at('site.pictures.banners')]) {
    const pictures = draft.get(group);
    for (const key of isObject(pictures) ? Object.keys(pictures) : []) photos.convertPhoto(below(group, key));
  }
  const owners = [...PHOTO_OWNERS.map(at), ...LISTS.flatMap(({ list }) => draft.items(at(list)))];
  for (const owner of owners) photos.convertPhoto(below(owner, 'photo'));
  photos.convertPhoto(at('menu.notesPhoto'));
  photos.convertAlbum(at('home'), 'introPhotos');
  for (const venue of draft.items(at('venues.venues'))) photos.convertAlbum(venue, 'photos');
  if (photos.listFolder('gallery').length > 0) {
    draft.create(at('gallery').file, { folder: 'gallery' });
    photos.convertAlbum(at('gallery'), 'folder');
  }
  photos.keepUnusedDescriptions(at('other-photos').file);
}

/**
 * Format 1 kept an entry's texts in messages/, and the descriptions of pictures in a photos.json beside them.
 * Format 2 has both in the entry, and one file for each room and post.
 */
export function migrateFormat1(hotel: HotelFiles): HotelFiles {
  const draft = new Draft(decodeUnmarkedUtf16(hotel));
  setAsideUnreadFiles(draft);
  openFiles(draft);
  const photos = new PhotoMover(draft);
  splitRooms(draft, photos);
  splitBlog(draft, photos);
  moveAllMessages(draft);
  // Format 1 showed these within other pages, and a site gains no page by being upgraded.
  for (const name of ['arrival', 'faq']) draft.set(at(`${name}.ownPage`), false);
  moveAllPhotos(draft, photos);
  dropReleasedMessages(draft);
  setAsideUnusedMessages(draft);
  if (draft.diagnostics.length > 0) throw new MigrationError(draft.diagnostics);
  return {
    texts: new Map([...draft.texts, ...printDocuments(draft)]),
    undecodable: draft.undecodable,
    files: hotel.files,
  };
}
