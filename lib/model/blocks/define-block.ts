import * as z from 'zod';
import { id, localizedText, richText } from '../fields';

export const SEASONS = ['winter', 'summer'] as const;
export type SeasonName = (typeof SEASONS)[number];

const TONES = ['page', 'alt', 'band'] as const;

export function tone(
  usual: (typeof TONES)[number],
): z.ZodDefault<z.ZodEnum<{ [Tone in (typeof TONES)[number]]: Tone }>> {
  return z.enum(TONES).default(usual).describe('The background: normal, slightly darker, or dark.');
}

/** Every block has these. A block type may give one another meaning or default. */
export const COMMON_FIELDS = {
  id: id.describe('The block’s anchor in links, as in /spa#prices.'),
  label: localizedText.optional().describe('A word or two above the title.'),
  title: localizedText.optional(),
  text: richText.optional(),
  tone: tone('page'),
  season: z.enum(SEASONS).optional().describe('Shows the block only in this season. summer.json has the days.'),
  hidden: z.boolean().optional().describe('Keeps the block off the site.'),
};

type BlockSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  z.core.util.Extend<{ type: z.ZodLiteral<Type> } & typeof COMMON_FIELDS, Shape>,
  z.core.$strict
>;

export function defineBlock<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): BlockSchema<Type, Shape> {
  return z.strictObject({ type: z.literal(type), ...COMMON_FIELDS, ...shape }) as never;
}

export function rows<Shape extends z.ZodRawShape>(shape: Shape): z.ZodArray<z.ZodObject<Shape, z.core.$strict>> {
  return z.array(z.strictObject(shape)).min(1);
}
