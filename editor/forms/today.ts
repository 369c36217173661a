import { hotelContent } from '@/lib/model/content-types/hotel';
import type { Site } from '../entries/site';

/** Today at the hotel, as YYYY-MM-DD. The content's own `today` is the day on which its files were read. */
export function hotelToday({ inspection }: Site): string {
  // Swedish writes a date as YYYY-MM-DD.
  return new Date().toLocaleDateString('sv', { timeZone: inspection.content.find(hotelContent)?.timeZone });
}
