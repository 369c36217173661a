import * as z from 'zod';
import { album, contentObject, photo, switchable } from '../fields';
import { defineContentType, type Content } from '../content-type';

const photosOf = (content: Content): object[] => content.find(galleryContent)?.album.photos ?? [];

export const galleryContent = defineContentType({
  name: 'gallery',
  file: 'gallery.json',
  whenMissing: 'defaults',
  schema: switchable({ album: album('gallery', 'may be empty') }),
  pages: {
    gallery: {
      path: 'GalleryInner',
      when: (content): number => photosOf(content).length,
      paged: { size: 36, list: photosOf },
    },
  },
  copy: ['gallery.label', 'gallery.title', 'gallery.text'],
});

/** Describes the pictures that no entry lists, such as those that appear only in a Markdown text. */
export const textPhotosContent = defineContentType({
  name: 'other-photos',
  file: 'other-photos.json',
  schema: contentObject({ photos: z.array(photo) }),
});
