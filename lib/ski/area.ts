import type { Locale } from '@/i18n/locales';
import { formatNumber } from '@/lib/format';
import type { Period } from '@/lib/format/days';
import { getReportDays } from '@/lib/hotel/snow-days';
import { localize, getTranslator } from '@/lib/messages/translator';
import { GRADES, type Grade } from '@/lib/model/grades';
import { getSkiAreaTotal, listsEvery, skiContent, type Lift, type Piste } from '@/lib/model/content-types/ski';
import { snowContent } from '@/lib/model/content-types/snow';
import { find, get, getHotel } from '@/lib/source/content';
import { midpoint, type Point } from './geometry';
import { getStatusView, type StatusView } from './slope-status';

export type Figure = [label: string, value: string];

export interface Drawing {
  line: Point[];
  sign: Point;
}

export interface LiftView {
  id: string;
  name: string;
  kind: string;
  length: string;
  figures: Figure[];
  pistes: string[];
  drawing?: Drawing;
  status?: StatusView;
}

export interface PisteView {
  id: string;
  name: string;
  grade: Grade;
  length: string;
  /** The names of the lifts that serve it. */
  lifts: string;
  drawing?: Drawing;
  status?: StatusView;
}

export interface GradeView {
  grade: Grade;
  name: string;
  level: string;
  /** "3 pistes, 7.3 km" */
  summary: string;
  metres: number;
}

/** The ski area in one language, as serializable props for client components. */
export interface AreaView {
  lifts: LiftView[];
  pistes: PisteView[];
  /** Only the grades that have a piste. */
  grades: GradeView[];
  /** The days on which the statuses may be shown. */
  reportDays?: Period & { timeZone: string };
}

export function totalLength(items: { length: number }[]): number {
  return items.reduce((sum, { length }) => sum + length, 0);
}

export function formatMetres(locale: Locale, metres: number): string {
  return getTranslator(locale)('ski.units.metres', { value: formatNumber(locale, metres) });
}

export function formatKilometres(locale: Locale, metres: number): string {
  return getTranslator(locale)('ski.units.kilometres', { value: formatNumber(locale, Math.round(metres / 10) / 100) });
}

function toDrawing({ line, sign }: Lift | Piste): Drawing | undefined {
  return line && { line, sign: sign ?? midpoint(line) };
}

function liftFigures(locale: Locale, { kind, length, carriers, seats, perHour, speed, minutes }: Lift): Figure[] {
  const t = getTranslator(locale);
  const format = (value: number): string => formatNumber(locale, value);
  const figures: [string, string | 0 | undefined][] = [
    [t('ski.figures.length'), formatMetres(locale, length)],
    [t(`ski.figures.carriers.${kind}`), carriers && format(carriers)],
    [t('ski.figures.seats'), seats && format(seats)],
    [t('ski.figures.perHour'), perHour && format(perHour)],
    [t('ski.figures.speed'), speed && t('ski.units.speed', { value: format(speed) })],
    [t('ski.figures.ride'), minutes && t('ski.units.minutes', { value: format(minutes) })],
  ];
  return figures.filter((figure): figure is Figure => Boolean(figure[1]));
}

function gradeViews(locale: Locale, pistes: Piste[]): GradeView[] {
  const t = getTranslator(locale);
  return GRADES.flatMap((grade) => {
    const gradePistes = pistes.filter((piste) => piste.grade === grade);
    if (gradePistes.length === 0) return [];
    const metres = totalLength(gradePistes);
    const summary = t('ski.pistes.summary', { count: gradePistes.length, length: formatKilometres(locale, metres) });
    return [{ grade, name: t(`ski.grades.${grade}.name`), level: t(`ski.grades.${grade}.level`), summary, metres }];
  });
}

export function areaView(locale: Locale): AreaView {
  const t = getTranslator(locale);
  const { lifts, pistes } = get(skiContent);
  const report = find(snowContent);
  const liftName = ({ name }: Lift): string => localize(locale, name);
  return {
    lifts: lifts.map((lift) => ({
      id: lift.id,
      name: liftName(lift),
      kind: t(`ski.kinds.${lift.kind}`),
      length: formatMetres(locale, lift.length),
      figures: liftFigures(locale, lift),
      pistes: lift.pistes,
      drawing: toDrawing(lift),
      status: getStatusView(locale, 'lifts', lift.id),
    })),
    pistes: pistes.map((piste) => ({
      id: piste.id,
      name: t('ski.pistes.name', { number: piste.id }),
      grade: piste.grade,
      length: formatKilometres(locale, piste.length),
      lifts: lifts
        .filter((lift) => lift.pistes.includes(piste.id))
        .map(liftName)
        .join(', '),
      drawing: toDrawing(piste),
      status: getStatusView(locale, 'pistes', piste.id),
    })),
    grades: gradeViews(locale, pistes),
    reportDays: report && { ...getReportDays(report), timeZone: getHotel().timeZone },
  };
}

/** The count and total length of the pistes and of the lifts, where they are known. */
export function areaFigures(locale: Locale): Figure[] {
  const t = getTranslator(locale);
  const ski = get(skiContent);
  const pisteCount = getSkiAreaTotal(ski, 'pistes');
  const liftCount = getSkiAreaTotal(ski, 'lifts');
  const listedMetres = (list: 'lifts' | 'pistes'): number => (listsEvery(ski, list) ? totalLength(ski[list]) : 0);
  const pisteMetres = (ski.skiArea?.pisteKilometres ?? 0) * 1000 || listedMetres('pistes');
  const liftMetres = listedMetres('lifts');
  const figures: (Figure | 0)[] = [
    pisteCount && [t('ski.totals.pisteCount', { count: pisteCount }), formatNumber(locale, pisteCount)],
    pisteMetres && [t('ski.totals.pisteLength'), formatKilometres(locale, pisteMetres)],
    liftCount && [t('ski.totals.liftCount', { count: liftCount }), formatNumber(locale, liftCount)],
    liftMetres && [t('ski.totals.liftLength'), formatMetres(locale, liftMetres)],
  ];
  return figures.filter((figure) => figure !== 0);
}
