import { hotelTime } from '@/lib/format/hotel-time';
import { hotelContent } from '@/lib/model/content-types/hotel';
import type { Site } from './site';

/** Today at the hotel, as YYYY-MM-DD. The content's own `today` is the day on which its files were read. */
export function hotelToday({ inspection }: Site): string {
  return hotelTime(inspection.content.find(hotelContent)?.timeZone ?? 'UTC').date;
}
