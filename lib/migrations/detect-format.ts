// The checks import this file to tell that content needs an upgrade, so it must not import the migrations.
import { stripComments } from 'jsonc-parser';
import { SITE_FILE, type HotelFiles } from './hotel-files';

/** These are patterns rather than parsed values, so that a syntax error elsewhere in the file does not hide them. */
const STATED_VERSION = /["“']formatVersion["”']\s*:\s*"?([\d.]+)/;
const HERO_AS_PLAIN_NAME = /"hero"\s*:\s*"/;

function readSiteFile({ texts, undecodable }: HotelFiles): string {
  // Format 1 accepted UTF-16 without a byte order mark. Dropping the zero bytes leaves its keys readable.
  const text = texts.get(SITE_FILE) ?? new TextDecoder().decode(undecodable.get(SITE_FILE)).replaceAll('\0', '');
  return stripComments(text);
}

/**
 * The format of a hotel's files, or undefined if they do not show it. Format 1 had no "formatVersion", but a missing
 * version alone proves nothing: the files must also have format 1's rooms.json and its way of naming the hero picture.
 */
export function formatOf(hotel: HotelFiles): number | undefined {
  const site = readSiteFile(hotel);
  const version = Number(STATED_VERSION.exec(site)?.[1]);
  if (Number.isInteger(version) && version > 1) return version;
  const hasRoomsFile = hotel.texts.has('content/rooms.json') || hotel.undecodable.has('content/rooms.json');
  return hasRoomsFile && HERO_AS_PLAIN_NAME.test(site) ? 1 : undefined;
}
