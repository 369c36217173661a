import type { PhotoEntry } from '@/lib/model/fields';
import { getHotel, getSite } from '@/lib/source/content';

export interface MapDetails {
  /** Undefined if the hotel has set neither coordinates nor its own map URL. */
  embedUrl?: string;
  directionsUrl: string;
  loadAtOnce: boolean;
  preview?: PhotoEntry;
}

const OPEN_STREET_MAP = 'https://www.openstreetmap.org';

/** How far the default map reaches from the hotel, in degrees. */
const REACH = 0.03;

function defaultMap(): string | undefined {
  const { latitude, longitude } = getHotel().address;
  if (latitude === undefined || longitude === undefined) return undefined;
  const box = [longitude - REACH, latitude - REACH, longitude + REACH, latitude + REACH].map((edge) => edge.toFixed(4));
  return `${OPEN_STREET_MAP}/export/embed.html?bbox=${box.join(',')}&marker=${latitude},${longitude}`;
}

/** The origin of the embedded map. It is the default one even before the hotel has set coordinates. */
export function mapOrigin(): string {
  return new URL(getSite().map.embedUrl ?? OPEN_STREET_MAP).origin;
}

export function getMap(): MapDetails {
  const { latitude, longitude, street, postalCode, town, country } = getHotel().address;
  const { map, pictures } = getSite();
  const address = encodeURIComponent([street, postalCode, town, country].filter(Boolean).join(', '));
  const destination = latitude === undefined ? address : `${latitude},${longitude}`;
  return {
    embedUrl: map.embedUrl ?? defaultMap(),
    directionsUrl: `https://www.google.com/maps/dir/?api=1&destination=${destination}`,
    loadAtOnce: map.loadAtOnce,
    preview: pictures.map,
  };
}
