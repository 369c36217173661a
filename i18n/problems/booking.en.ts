import type { Told } from './files.en';

/** The booking engine's address. */
export const BOOKING_PROBLEMS = {
  engineSuggestion: ({ engine, label }: { engine: string; label: string }): Told => [
    `The booking address looks like ${label}, which writes a search in its own way.`,
    `Write "engine": "${engine}" in content/booking.json.`,
  ],
  engineWithoutUrl: ({ label }: { label: string }): Told => [
    `${label} is named, but not your page there.`,
    'Add "url", with the address of your own booking page.',
  ],
  engineWithoutHotel: ({ label, example }: { label: string; example: string }): Told => [
    `This ${label} address names no hotel.`,
    `Copy the address of your own booking page, which looks like ${example}.`,
  ],
};
