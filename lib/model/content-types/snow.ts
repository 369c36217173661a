import * as z from 'zod';
import { id, isoDate, addRuleIssue, switchable } from '../fields';
import { defineContentType, type Content } from '../content-type';
import { createDiagnostic, findClosestMatch, type Diagnostic, type SourceLocation } from '../diagnostics';
import { SKIES, SLOPE_STATUSES } from '../mountain-terms';
import { getSkiAreaTotal, listsEvery, skiContent, type SlopeList } from './ski';

const amount = z.int().nonnegative();

/** What a report can state, in the order shown. */
export const SNOW_FIGURES = ['summitDepth', 'baseDepth', 'freshSnow', 'liftsOpen', 'pistesOpen'] as const;
export type SnowFigure = (typeof SNOW_FIGURES)[number];

/** Everything that is measured or ticked on the report's day. */
export const REPORTED_KEYS = [...SNOW_FIGURES, 'lifts', 'pistes'] as const;

/** A depth above these, in centimetres, is more often a typing error than a measurement. */
const USUAL_MAX_DEPTHS = { summitDepth: 600, baseDepth: 400, freshSnow: 150 };

const statuses = z.record(id, z.enum(SLOPE_STATUSES)).meta({ field: 'slopeStatuses' });
const exampleWeather = z.strictObject({ sky: z.enum(SKIES), temperature: z.int(), wind: amount });

const schema = switchable({
  date: isoDate.describe('The day of the measurements.'),
  maxAgeDays: amount.default(1).describe('For how many days after its date the report is shown. 0 is that day only.'),
  summitDepth: amount.optional().describe('In centimetres.'),
  baseDepth: amount.optional().describe('In centimetres.'),
  freshSnow: amount.optional().describe('In centimetres.'),
  liftsOpen: amount.optional().describe('Not needed where "lifts" gives the number.'),
  pistesOpen: amount.optional().describe('Not needed where "pistes" gives the number.'),
  lifts: statuses.optional().describe('"open", "closed" or the reason, by id: { "m1": "wind" }. The others are open.'),
  pistes: statuses.optional().describe('The same for the pistes.'),
  example: z.boolean().optional().describe('Shows the figures on every day, labelled as an example.'),
  exampleForecast: z
    .array(z.strictObject({ summit: exampleWeather, base: exampleWeather }))
    .max(3)
    .optional()
    .describe('With "example": made-up weather for up to three days, in °C and km/h.'),
}).superRefine((report, context) => {
  if (REPORTED_KEYS.some((key) => report[key] !== undefined)) return;
  addRuleIssue(context, [], 'atLeastOneKey', { keys: REPORTED_KEYS });
});

export type Snow = z.infer<typeof schema>;

/** The number that the ticks give. It is undefined without ticks, or if ski.json lists only part of the area. */
export function countTickedOpen(report: Snow, content: Content, list: SlopeList): number | undefined {
  const ski = content.find(skiContent);
  const ticks = report[list];
  if (!ski || !ticks || !listsEvery(ski, list)) return undefined;
  return ski[list].filter((item) => (ticks[item.id] ?? 'open') === 'open').length;
}

type Locate = (...path: string[]) => SourceLocation;

function checkCount(report: Snow, content: Content, list: SlopeList, at: Locate): Diagnostic[] {
  const open = report[`${list}Open`];
  const total = getSkiAreaTotal(content.find(skiContent), list);
  const ticked = countTickedOpen(report, content, list);
  if (open === undefined) return [];
  if (total && open > total) return [createDiagnostic('exceedsTotal', at(`${list}Open`), { open, total })];
  if (ticked === undefined || ticked === open) return [];
  return [createDiagnostic('differsFromTicks', at(`${list}Open`), { open, ticked })];
}

/** A mistyped id would show a closed lift as open. One that is open anyway does no harm, and neither does any without a ski page. */
function checkClosedIds(report: Snow, content: Content, list: SlopeList, at: Locate): Diagnostic[] {
  const ids = content.find(skiContent)?.[list].map((item) => item.id);
  return Object.entries(report[list] ?? {}).flatMap(([closedId, status]) => {
    if (!ids || status === 'open' || ids.includes(closedId)) return [];
    const values = { id: closedId, target: `${list} of content/ski.json`, guess: findClosestMatch(closedId, ids) };
    return createDiagnostic('unknownId', at(list, closedId), values);
  });
}

export const snowContent = defineContentType({
  name: 'snow',
  file: 'snow.json',
  schema,
  check: (report, content, at) =>
    (['lifts', 'pistes'] as const).flatMap((list) => [
      ...checkCount(report, content, list, at),
      ...checkClosedIds(report, content, list, at),
    ]),
  warn: (report, _, at) =>
    (['summitDepth', 'baseDepth', 'freshSnow'] as const).flatMap((figure) => {
      const depth = report[figure] ?? 0;
      return depth > USUAL_MAX_DEPTHS[figure] ? createDiagnostic('unlikelyDepth', at(figure), { depth }) : [];
    }),
});
