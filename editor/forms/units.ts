// The units of numeric fields, and how people write them in the editor's languages.

/** In lower case. */
const SPELLINGS = {
  centimetre: /^(cm|см|santim(etre)?|[cz]entimet(er|re)s?|сантиметр\p{L}*)$/u,
  metre: /^(m|mt|м|met(er|re)s?|метр\p{L}*)$/u,
  kilometre: /^(km|км|kilomet(er|re)s?|километр\p{L}*)$/u,
  squareMetre: /^([mм][²2]|qm|sqm|metrekare|quadratmeter)$/u,
  metrePerSecond: /^(m\/sn?|м\/с)$/u,
  minute: /^(min(s|ute[ns]?)?|dk|dak(ika)?|мин\p{L}*)$/u,
  hour: /^(h|hours?|sa(at)?|std|stunden?|ч|час\p{L}*)$/u,
  day: /^(days?|gün|tage?|день|дн\p{L}*)$/u,
  night: /^(nights?|gece|nacht|nächte|ноч\p{L}*)$/u,
  percent: /^(%|percent|prozent|процент\p{L}*)$/u,
  year: /^(years?|yaş|jahre?|года?|лет)$/u,
};

export type Unit = keyof typeof SPELLINGS;

/** The units that convert into each other, each with its size in the smallest one. */
const SCALES: Partial<Record<Unit, number>>[] = [
  { centimetre: 1, metre: 100, kilometre: 100_000 },
  { minute: 1, hour: 60 },
];

const FIELD_UNITS: Record<string, Unit> = {
  summitDepth: 'centimetre',
  baseDepth: 'centimetre',
  freshSnow: 'centimetre',
  length: 'metre',
  height: 'metre',
  altitude: 'metre',
  kilometres: 'kilometre',
  pisteKilometres: 'kilometre',
  area: 'squareMetre',
  areaUpTo: 'squareMetre',
  speed: 'metrePerSecond',
  minutes: 'minute',
  maxAgeDays: 'day',
  nights: 'night',
  minimumNights: 'night',
  childMaxAge: 'year',
  fromAge: 'year',
  toAge: 'year',
  upTo: 'year',
  upToNights: 'night',
  percent: 'percent',
  percentOff: 'percent',
  vatPercent: 'percent',
};

/** The unit of the control with this name, if it has one. */
export function findUnit(controlName: string[]): Unit | undefined {
  return FIELD_UNITS[controlName.at(-1) ?? ''];
}

/** The factor from a typed unit to a field's unit. Undefined if the typed one is unknown or measures something else. */
export function findConversion(typed: string, unit: Unit): number | undefined {
  const typedUnit = (Object.keys(SPELLINGS) as Unit[]).find((name) => SPELLINGS[name].test(typed.toLowerCase()));
  if (typedUnit === unit) return 1;
  const scale = SCALES.find((sizes) => unit in sizes);
  const typedSize = typedUnit && scale?.[typedUnit];
  const size = scale?.[unit];
  return typedSize && size ? typedSize / size : undefined;
}
