// What the first screen shows. It reads a few files directly, because the checker is too large to load for it.
import { parse } from 'jsonc-parser';
import { addDays, isWithin, type Period } from '@/lib/format/days';
import { hotelTime } from '@/lib/format/hotel-time';
import { overlap, shownDays } from '@/lib/hotel/offer-days';
import { getReportDays } from '@/lib/hotel/snow-days';
import type { Offer } from '@/lib/model/content-types/offers';
import type { Snow } from '@/lib/model/content-types/snow';
import type { Snapshot } from '@/lib/model/snapshot';
import { isRecord, listAt, valueAt } from '@/lib/model/values';

/** Whether guests see an entry today. */
export type Visibility = 'missing' | 'off' | 'waiting' | 'shown' | 'ended';

export interface Job {
  visibility: Visibility;
  days: Period;
  value: Record<string, unknown>;
}

export interface Jobs {
  today: string;
  /** The hotel's first language. */
  language: string;
  snow: Job;
  announcement: Job;
  endingOffers: (Job & { id: string })[];
}

export const ENDING_SOON_DAYS = 14;

const OFFER_FILE = /^content\/offers\/([^/]+)\.json$/;

/** Runs a calculation on values that no schema has checked, and that may therefore make it throw. */
function attempt<Result>(calculate: () => Result, fallback: Result): Result {
  try {
    return calculate();
  } catch {
    return fallback;
  }
}

export function getOfferDays(offer: object): Period {
  return attempt(() => shownDays({ shown: {}, ...offer } as Offer), {});
}

export function getVisibility(value: Record<string, unknown>, days: Period, today: string): Visibility {
  if (Object.keys(value).length === 0) return 'missing';
  if (value.enabled === false) return 'off';
  if (isWithin(today, days)) return 'shown';
  return days.until && days.until < today ? 'ended' : 'waiting';
}

export function getSnowDays(report: object): Period {
  return attempt(() => getReportDays({ maxAgeDays: 1, ...report } as Snow), {});
}

export function listJobs({ texts }: Snapshot, now = new Date()): Jobs {
  function read(name: string): Record<string, unknown> {
    const value: unknown = parse(texts.get(`content/${name}.json`) ?? '');
    return isRecord(value) ? value : {};
  }
  const timeZone = String(read('hotel').timeZone);
  const today = attempt(() => hotelTime(timeZone, now), hotelTime('UTC', now)).date;
  const toJob = (value: Job['value'], days: Period): Job => ({
    value,
    days,
    visibility: getVisibility(value, days, today),
  });

  const offers = [...texts.keys()].flatMap((file) => {
    const id = OFFER_FILE.exec(file)?.[1];
    const value = id && read(`offers/${id}`);
    return value ? { id, ...toJob(value, getOfferDays(value)) } : [];
  });
  const endsSoon = ({ visibility, days: { until } }: Job): boolean =>
    visibility === 'shown' && until !== undefined && until <= addDays(today, ENDING_SOON_DAYS);

  const snow = read('snow');
  const announcement = read('announcement');
  const linkedOffer = offers.find(({ id }) => id === announcement.offer);
  const isAnnouncementOff = linkedOffer?.visibility === 'off';
  return {
    today,
    language: String(valueAt(listAt(read('site'), ['languages']), [0]) ?? 'tr'),
    // The site never shows a sample report.
    snow: toJob(snow.sample ? { ...snow, enabled: false } : snow, getSnowDays(snow)),
    announcement: toJob(
      isAnnouncementOff ? { ...announcement, enabled: false } : announcement,
      overlap(announcement as Period, linkedOffer?.days ?? {}),
    ),
    endingOffers: offers.filter(endsSoon).sort((a, b) => String(a.days.until).localeCompare(String(b.days.until))),
  };
}
