import { requestForecast } from '@/lib/forecast/met-norway';
import { readStoredForecast, storeForecast } from '@/lib/forecast/store';
import { mountainContent, type Position } from '@/lib/model/content-types/mountain';
import { find, getHotel, getSiteSettings } from '@/lib/source/content';

/** MET Norway's terms ask for the site and a contact. URLs and e-mail addresses are safe in a header, and names are not. */
function getUserAgent(): string {
  const { website, email } = getHotel().contact;
  const site = getSiteSettings().siteUrl ?? website;
  return ['karcam-site', site && new URL(site).origin, email].filter(Boolean).join(' ');
}

async function refreshPlace(place: string, position: Position): Promise<void> {
  const earlier = readStoredForecast(position);
  if (earlier && earlier.expires > Date.now()) return;
  try {
    const forecast = await requestForecast(position, getUserAgent(), earlier);
    storeForecast(position, forecast);
    if (forecast.isDeprecated)
      console.warn('Warning: MET Norway will soon close this version of its forecast. Upgrade the site.\n');
  } catch (error) {
    const cause = (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
    console.warn(
      `Warning: MET Norway gave no forecast for the ${place} (${cause}). The site shows the last one if that is recent, and otherwise none.\n`,
    );
  }
}

/** Fetches the forecast, if the hotel has switched it on. A failure is only a warning. */
export async function prepareForecast(): Promise<void> {
  const places = Object.entries(find(mountainContent)?.forecast ?? {});
  await Promise.all(places.map(([place, position]) => refreshPlace(place, position)));
}
