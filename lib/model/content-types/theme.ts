import * as z from 'zod';
import { contentObject, language, withMetadata, rule } from '../fields';
import { defineContentType, type DataOf } from '../content-type';

const colour = z
  .string()
  .regex(/^#[\da-fA-F]{6}$/, rule('colour'))
  .meta({ field: 'colour' });
const font = withMetadata(z.string().regex(/\.(ttf|otf|woff2?|TTF|OTF|WOFF2?)$/, rule('fontFile')), {
  field: 'brandFile',
  fileType: 'font',
});
const picture = withMetadata(z.string().regex(/\.(svg|png|jpe?g|SVG|PNG|JPE?G)$/, rule('logoFile')), {
  field: 'brandFile',
  fileType: 'picture',
});

export const DESIGN_NAMES = ['chalet', 'editorial', 'resort'] as const;

const bodyBold = font
  .optional()
  .describe('The bold weight of "body", for the resort design. A variable font needs none.');

export const themeContent = defineContentType({
  name: 'theme',
  file: 'theme.json',
  whenMissing: 'defaults',
  schema: contentObject({
    design: z
      .enum(DESIGN_NAMES)
      .default('chalet')
      .describe('For a mountain lodge, for a small and quiet house, or for a family or holiday hotel.'),
    brand: colour.optional().describe('The darker of the hotel’s two colours, such as "#8a1c2b".'),
    accent: colour
      .optional()
      .describe('The lighter one, for labels and buttons on dark backgrounds, such as "#d9b36c".'),
    fonts: z
      .strictObject({
        pair: z
          .enum(['poster', 'classic', 'modern', 'journal', 'friendly'])
          .optional()
          .describe('The default is the design’s.'),
        heading: font.optional().describe('A font in content/brand, which replaces the pair’s.'),
        body: font.optional().describe('A font in content/brand, which replaces the pair’s.'),
        bodyBold,
        languages: z
          .record(language, z.strictObject({ body: font, bodyBold, heading: font.optional() }))
          .default({})
          .describe('Fonts for one language: { "ar": { "body": "naskh.ttf" } }.'),
      })
      .prefault({}),
    logo: z
      .strictObject({
        onDark: picture
          .optional()
          .describe('A picture in content/brand, for dark backgrounds. Without "onLight", it always gets one.'),
        onLight: picture.optional().describe('For light backgrounds. Without "onDark", it is shown on white.'),
        showName: z.boolean().default(true).describe('Whether the hotel’s name is shown beside the logo.'),
      })
      .prefault({}),
    icon: picture.optional().describe('A square picture in content/brand, for the browser’s tab.'),
    bannerEdge: z
      .enum(['trees', 'peaks', 'waves', 'none'])
      .optional()
      .describe('The shape of a banner’s lower edge. The default is trees in the chalet design, and otherwise none.'),
    pictureCrop: z
      .enum(['gable', 'arch', 'none'])
      .optional()
      .describe(
        'The shape of a page’s featured picture. The default is gable in the chalet design, and otherwise none.',
      ),
  }),
});

export type Theme = DataOf<typeof themeContent>;
