import * as z from 'zod';
import { count, id, listOf, photo, reference, richText, rule, switchable, localizedText, webUrl } from '../fields';
import { GRADES } from '../grades';
import { defineContentType, type DataOf } from '../content-type';

const percent = z.number().min(0, rule('mapPosition')).max(100, rule('mapPosition'));
const point = z.tuple([percent, percent]);
const metres = count.describe('In metres.');

const onMap = {
  line: z
    .array(point)
    .min(2, rule('mapLine'))
    .meta({ field: 'mapLine' })
    .optional()
    .describe('Points on the map, each in percent from the left and the top, such as [45.1, 81.3].'),
  sign: point.optional().describe('The position of its sign on the map. The default is halfway along the line.'),
};

const lift = z.strictObject({
  id,
  name: localizedText,
  title: localizedText.optional(),
  text: richText.optional(),
  kind: z.enum(['chairlift', 'gondola', 'drag']),
  photo: photo.optional(),
  length: metres,
  carriers: count.optional().describe('The number of chairs, cabins or bars.'),
  seats: count.optional().describe('People in one chair or cabin.'),
  perHour: count.optional().describe('People carried in an hour.'),
  speed: z.number().positive().optional().describe('In metres a second.'),
  minutes: count.optional().describe('How long the ride takes.'),
  pistes: z.array(reference('ski', 'pistes')).default([]).describe('The ids of the pistes that it serves.'),
  ...onMap,
});

const piste = z.strictObject({
  id: id.max(3, rule('pisteId')),
  grade: z.enum(GRADES),
  length: metres,
  ...onMap,
});

const service = z.strictObject({
  title: localizedText.optional(),
  text: richText.optional(),
  note: richText.optional(),
  photo,
});

const skiArea = z.strictObject({
  name: localizedText,
  website: webUrl.optional(),
  statusUrl: webUrl.optional().describe('Its own page of what is open.'),
  liftCount: count.optional().describe('All its lifts, also those that are not listed here.'),
  pisteCount: count.optional(),
  pisteKilometres: z.number().positive().optional(),
});

export type Lift = z.infer<typeof lift>;
export type Piste = z.infer<typeof piste>;

export const skiContent = defineContentType({
  name: 'ski',
  file: 'ski.json',
  schema: switchable({
    skiArea: skiArea.optional().describe('For a ski area that is not the hotel’s own.'),
    pass: service.optional(),
    lifts: listOf(lift).default([]),
    pistes: listOf(piste).default([]),
    toboggan: z.strictObject({ text: richText.optional(), runs: count, photo }).optional(),
    halfPipe: z.strictObject({ text: richText.optional(), length: metres, photo }).optional(),
    rental: service.optional(),
    map: z.strictObject({ photo }).optional(),
  }),
  pages: { ski: { path: 'SkiInner', aliases: ['ski'] } },
  copy: ['ski.lead', 'ski.liftsIntro.label', 'ski.liftsIntro.title', 'ski.liftsIntro.text'],
});

export type Ski = DataOf<typeof skiContent>;
export type SlopeList = 'lifts' | 'pistes';

/** How many lifts or pistes the area has. It is 0 where that is unknown. */
export function getSkiAreaTotal(ski: Ski | undefined, list: SlopeList): number {
  const stated = ski?.skiArea?.[list === 'lifts' ? 'liftCount' : 'pisteCount'] ?? 0;
  return Math.max(stated, ski?.[list].length ?? 0);
}

/** Whether the file lists all the area's lifts or pistes, and not only some of them or none. */
export function listsEvery(ski: Ski, list: SlopeList): boolean {
  return ski[list].length > 0 && ski[list].length === getSkiAreaTotal(ski, list);
}
