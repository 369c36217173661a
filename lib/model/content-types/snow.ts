import { z } from 'zod';
import { isoDate, addRuleIssue, switchable } from '../fields';
import { defineContentType, type Content, type DataOf } from '../content-type';
import { createDiagnostic } from '../diagnostics';
import { skiContent } from './ski';

const amount = z.int().nonnegative();

/** What a report can state, in the order shown. */
export const SNOW_FIGURES = ['summitDepth', 'baseDepth', 'freshSnow', 'liftsOpen', 'pistesOpen'] as const;
export type SnowFigure = (typeof SNOW_FIGURES)[number];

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
});

export type Snow = DataOf<typeof snowContent>;
