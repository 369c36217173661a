import { z } from 'zod';
import { pageBlock } from '../blocks';
import { listOf, meta, orderedEntry, photo, words } from '../fields';
import { defineKind, type EntryOf } from '../kind';

/** A page of the hotel's own. Its file name is its URL path. */
export const ownPageKind = defineKind({
  name: 'page',
  file: 'pages/{id}.json',
  schema: orderedEntry({
    title: words,
    summary: words.describe('A sentence or two for search engines and link previews.'),
    banner: photo.optional().describe('The picture behind the title. The default is the site’s banner.'),
    listed: z
      .boolean()
      .default(true)
      .describe('Adds a link to the footer, unless navigation.json already lists the page.'),
    blocks: listOf(pageBlock).min(1),
    meta,
  }),
  pages: { ownPage: { path: '{id}' } },
});

export type OwnPage = EntryOf<typeof ownPageKind>;
