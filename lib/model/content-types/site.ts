import * as z from 'zod';
import {
  LANGUAGE_PATTERN,
  contentObject,
  language,
  withMetadata,
  photo,
  addRuleIssue,
  rule,
  sample,
  slugByLanguage,
  slugHistory,
  text,
  webUrl,
} from '../fields';
import { SLUGGED_PAGES } from '../built-in-slugs';
import { findFormerUrlError } from '../former-urls';
import { defineContentType, type DataOf } from '../content-type';
import { FORMAT_VERSION } from '../snapshot';

export const DEFAULT_LANGUAGES = ['tr', 'en', 'de', 'ru'];

const video = withMetadata(z.string().regex(/^\/[^/].*\.mp4$/i, rule('film')), { field: 'publicFile' });

export const film = z.strictObject({ sample, landscape: video, portrait: video.optional() });

export const besideHero = z
  .array(photo)
  .max(2)
  .optional()
  .describe('Small pictures beside the hero, in the resort design. The default is from the introduction or the rooms.');

/** Written as browsers and search engines expect it: "pt-BR", and neither "pt-br" nor "deu". */
function isCanonical(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag)[0] === tag;
  } catch {
    return false;
  }
}

const languageTag = language
  .refine((tag) => !LANGUAGE_PATTERN.test(tag) || isCanonical(tag), rule('language'))
  .meta({ field: 'language' });

export const draftLanguages = z
  .array(languageTag)
  .default([])
  .describe('Languages that are being translated. The site has nothing in them until they move to "languages".');

export const languages = z
  .array(languageTag)
  .min(1)
  .refine((list) => new Set(list).size === list.length, rule('duplicateLanguage'))
  .default(DEFAULT_LANGUAGES)
  .describe('The site’s languages. The first is the default.');

const formerAddress = text.superRefine((written, context) => {
  const brokenRule = findFormerUrlError(written);
  if (brokenRule) addRuleIssue(context, [], brokenRule);
});

export const siteContent = defineContentType({
  name: 'site',
  file: 'site.json',
  whenMissing: 'error',
  schema: contentObject({
    formatVersion: z
      .literal(FORMAT_VERSION)
      .describe(
        `The format of the hotel’s files. It is ${FORMAT_VERSION}, or 2 if they were last used with release 2 and still need an upgrade.`,
      ),
    languages,
    draftLanguages,
    formerLanguages: z
      .array(language)
      .max(24)
      .default([])
      .describe('Languages that the site no longer has. The host redirects their URLs.'),
    disabledPages: z
      .array(z.enum(['arrival', 'faq']))
      .default([])
      .describe('Built-in pages that the site leaves out. Other pages still show their content.'),
    urls: z
      .enum(['standard', 'readable'])
      .default('standard')
      .describe('With "readable", each language has its own URLs, such as /de/zimmer. Earlier URLs redirect.'),
    slugs: z
      .partialRecord(z.enum(SLUGGED_PAGES), slugByLanguage)
      .optional()
      .meta({ field: 'pageSlugs' })
      .describe('Your own readable URLs for built-in pages: { "rooms": { "de": "suiten" } }.'),
    slugHistory,
    missingTranslations: z
      .enum(['fail', 'use-default'])
      .default('fail')
      .describe('With "use-default", a missing translation is shown in the first language, with a warning.'),
    pictures: z
      .strictObject({
        hero: photo.optional().describe('Without it, the top of the home page shows the brand colour.'),
        heroPortrait: photo.optional(),
        besideHero,
        closing: photo.optional(),
        share: photo.optional().describe('For link previews. The default is the hero picture.'),
        map: photo.optional(),
        banner: photo.optional().describe('For pages without their own banner. The default is the hero picture.'),
        banners: z
          .partialRecord(z.enum(['rooms', 'dining', 'ski', 'gallery', 'contact', 'blog']), photo)
          .default({})
          .describe('Banners for sections of the site.'),
      })
      .prefault({}),
    film: film.optional(),
    map: z
      .strictObject({
        embedUrl: webUrl.optional().describe('Without it, OpenStreetMap shows the position in hotel.json.'),
        loadAtOnce: z.boolean().default(false).describe('Load maps without waiting for a click.'),
      })
      .prefault({}),
    formerAddresses: z
      .array(
        z.strictObject({
          from: formerAddress.describe('Such as "/odalar.php".'),
          to: text.describe('A page of this site, such as "/en/room".'),
        }),
      )
      .max(900)
      .default([])
      .describe('URLs of the hotel’s former site, which get permanent redirects.'),
  }),
});

export type Site = DataOf<typeof siteContent>;
export type BannerKey = keyof Site['pictures']['banners'];
