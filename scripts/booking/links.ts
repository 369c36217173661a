import { getEngine } from '@/lib/booking/engine';
import { addDays, isDayWithin } from '@/lib/format/days';
import { hotelTime } from '@/lib/format/hotel-time';
import { localize } from '@/lib/messages/translator';
import { DiagnosticError, fail } from '@/lib/source/errors';
import { getHotel, getLanguages, getRooms } from '@/lib/source/content';
import { inspectSite } from '../check/inspect';
import { testCases } from './test-cases';

const DAYS_AHEAD = 30;
const NIGHTS = 5;

/** `karcam-site booking:links`: prints links to the booking engine, for the hotel to test before launch. */
export async function printBookingLinks(options: { checkin?: string; promo?: string }): Promise<void> {
  const { errors } = await inspectSite();
  if (errors.length > 0) throw new DiagnosticError(errors);

  const today = hotelTime(getHotel().timeZone).date;
  const checkin = options.checkin ?? addDays(today, DAYS_AHEAD);
  if (!isDayWithin(checkin, today))
    fail(
      '--checkin',
      `"${checkin}" is not a valid date, or is in the past.`,
      `Write a date such as ${addDays(today, DAYS_AHEAD)}.`,
    );

  const languages = getLanguages();
  const { connected, handoff } = getEngine(languages[0]);
  if (!connected) fail('content/booking.json', 'No booking engine is connected.', 'See docs/hotel/booking.md.');
  if (handoff.format === 'request') return console.log('This hotel books by request, so there is no engine to test.');

  const cases = testCases({
    handoffs: languages.map((language) => [language, getEngine(language).handoff]),
    rooms: getRooms().map(({ id, name }) => ({ id, name: localize(languages[0], name) })),
    checkin,
    checkout: addDays(checkin, NIGHTS),
    promo: options.promo,
  });
  console.log('Open each link, and compare what the engine shows.\n');
  for (const { title, expected, link } of cases) console.log(`${title}\n  Expect: ${expected}\n  ${link}\n`);
}
