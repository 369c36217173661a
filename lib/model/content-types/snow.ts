import { z } from 'zod';
import { isoDate, addRuleIssue, switchable } from '../fields';
import { defineContentType, type Content, type DataOf } from '../content-type';
import { createDiagnostic } from '../diagnostics';
import { skiContent } from './ski';

const amount = z.int().nonnegative();

/** What a report can state, in the order shown. */
export const SNOW_FIGURES = ['summitDepth', 'baseDepth', 'freshSnow', 'liftsOpen', 'pistesOpen'] as const;
export type SnowFigure = (typeof SNOW_FIGURES)[number];

/** A depth above these, in centimetres, is more often a typing error than a measurement. */
const USUAL_MAX_DEPTHS = { summitDepth: 600, baseDepth: 400, freshSnow: 150 };

/** How many lifts or pistes could be open; 0 where ski.json lists none. */
export function getSkiAreaTotal(content: Content, figure: 'liftsOpen' | 'pistesOpen'): number {
  return content.find(skiContent)?.[figure === 'liftsOpen' ? 'lifts' : 'pistes'].length ?? 0;
}

export const snowContent = defineContentType({
  name: 'snow',
  file: 'snow.json',
  schema: switchable({
    date: isoDate.describe('The day of the measurements.'),
    maxAgeDays: amount.default(1).describe('For how many days after its date the report is shown. 0 is that day only.'),
    summitDepth: amount.optional().describe('In centimetres.'),
    baseDepth: amount.optional().describe('In centimetres.'),
    freshSnow: amount.optional().describe('In centimetres.'),
    liftsOpen: amount.optional(),
    pistesOpen: amount.optional(),
  }).superRefine((report, context) => {
    if (SNOW_FIGURES.some((figure) => report[figure] !== undefined)) return;
    addRuleIssue(context, [], 'atLeastOneKey', { keys: SNOW_FIGURES });
  }),
  check: (report, content, at) =>
    (['liftsOpen', 'pistesOpen'] as const).flatMap((figure) => {
      const open = report[figure] ?? 0;
      const total = getSkiAreaTotal(content, figure);
      return total && open > total ? createDiagnostic('exceedsTotal', at(figure), { open, total }) : [];
    }),
  warn: (report, _, at) =>
    (['summitDepth', 'baseDepth', 'freshSnow'] as const).flatMap((figure) => {
      const depth = report[figure] ?? 0;
      return depth > USUAL_MAX_DEPTHS[figure] ? createDiagnostic('unlikelyDepth', at(figure), { depth }) : [];
    }),
});

export type Snow = DataOf<typeof snowContent>;
