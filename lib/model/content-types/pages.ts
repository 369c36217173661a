import * as z from 'zod';
import { pageBlock } from '../blocks';
import { listOf, meta, orderedEntry, photo, localizedText, slugFields } from '../fields';
import { defineContentType, type EntryOf } from '../content-type';

/** A page of the hotel's own. Its file name is its standard path. */
export const customPageContent = defineContentType({
  name: 'page',
  file: 'pages/{id}.json',
  schema: orderedEntry({
    title: localizedText,
    summary: localizedText.describe('A sentence or two for search engines and link previews.'),
    banner: photo.optional().describe('The picture behind the title. The default is the site’s banner.'),
    listed: z
      .boolean()
      .default(true)
      .describe('Adds a link to the footer, unless navigation.json already lists the page.'),
    blocks: listOf(pageBlock).min(1),
    meta,
    ...slugFields,
  }),
  pages: { customPage: { path: '{id}' } },
});

export type CustomPage = EntryOf<typeof customPageContent>;
