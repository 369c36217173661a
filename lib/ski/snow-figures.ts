import type { Locale } from '@/i18n/locales';
import { formatNumber } from '@/lib/format';
import { getTranslator } from '@/lib/messages/translator';
import { getSkiAreaTotal, skiContent, type SlopeList } from '@/lib/model/content-types/ski';
import { SNOW_FIGURES, countTickedOpen, type Snow, type SnowFigure } from '@/lib/model/content-types/snow';
import { find, getContent } from '@/lib/source/content';

/** "5 of 6", or only "5" where the total is unknown. */
export function formatOpenCount(locale: Locale, report: Snow, list: SlopeList): string | undefined {
  const count = countTickedOpen(report, getContent(), list) ?? report[`${list}Open`];
  if (count === undefined) return undefined;
  const open = formatNumber(locale, count);
  const total = getSkiAreaTotal(find(skiContent), list);
  return total ? getTranslator(locale)('snow.share', { open, total: formatNumber(locale, total) }) : open;
}

/** The name and the value of each figure that the report has, such as "Lifts open" and "5 of 6". */
export function listSnowFigures(
  locale: Locale,
  report: Snow,
  figures: readonly SnowFigure[] = SNOW_FIGURES,
): [name: string, value: string][] {
  const t = getTranslator(locale);

  function format(figure: SnowFigure): string | undefined {
    if (figure === 'liftsOpen') return formatOpenCount(locale, report, 'lifts');
    if (figure === 'pistesOpen') return formatOpenCount(locale, report, 'pistes');
    const depth = report[figure];
    return depth === undefined ? undefined : t('snow.depth', { value: formatNumber(locale, depth) });
  }

  return figures.flatMap((figure) => {
    const value = format(figure);
    return value ? [[t(`snow.${figure}`), value]] : [];
  });
}
