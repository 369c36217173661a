// A photo is picked once, and then appears in the text of every language.
import type { JSONContent } from '@tiptap/core';
import { readDocument } from './markdown/read-document';
import { writeBlock } from './markdown/write-block';

/** The descriptions that were written for languages that had no text yet, by the photo's `src`. */
const waitingDescriptions = new Map<string, Record<string, string>>();

export function rememberDescriptions(src: string, descriptions: Record<string, string>): void {
  waitingDescriptions.set(src, descriptions);
}

export const createPhotoNode = (src: string, alt = ''): JSONContent => ({ type: 'photo', attrs: { src, alt } });

/** The original's photos, for a translation that is about to be started. */
export function listPhotosToTranslate(original: string, language: string): JSONContent[] {
  const photos = readDocument(original, language).blocks.filter(({ node }) => node.type === 'photo');
  return photos.map(({ node }) => {
    const src = String(node.attrs?.src);
    return createPhotoNode(src, waitingDescriptions.get(src)?.[language]);
  });
}

/** Adds a photo after a number of blocks, or at the end if the text has fewer. Nothing else in the text changes. */
export function insertPhoto(markdown: string, language: string, photo: JSONContent, blocksBefore: number): string {
  const { blocks } = readDocument(markdown, language);
  if (blocks.some(({ node }) => node.attrs?.src === photo.attrs?.src)) return markdown;
  const before = blocks.slice(0, Math.max(1, blocksBefore));
  const offset = before.reduce((sum, { spaceBefore, source }) => sum + spaceBefore.length + source.length, 0);
  const parts = [markdown.slice(0, offset), writeBlock(photo, language), markdown.slice(offset).replace(/^\n+/, '')];
  return parts.filter(Boolean).join('\n\n');
}
