import type { Told } from './files.en';
import { didYouMean } from './rules.en';

const EXPORT_SVG =
  'Export the picture as SVG from a drawing program, under this name. Renaming a PNG or JPEG does not do.';

/** Photos, the film and the logo. */
export const MEDIA_PROBLEMS = {
  noPhoto: ({ name, guess }: { name: string; guess?: string }): Told => [
    `There is no photo "${name}".`,
    `${didYouMean(guess)}Name a picture by its path below content/photos, or add the file.`,
  ],
  emptyAlbum: ({ name, guess }: { name: string; guess?: string }): Told => [
    `There is no picture in the folder "${name}".`,
    `${didYouMean(guess)}Name a folder below content/photos, and put at least one picture into it.`,
  ],
  subfolder: ({ above }: { above: string }): Told => [
    `"${above}" shows only the pictures that lie directly in it, not those in this folder.`,
    `Move them up into "${above}".`,
  ],
  noAlt: ({ names, languages }: { names: string[]; languages: string[] }): Told => [
    `There is no alt text in ${languages.join(', ')} for ${names.join(', ')}, so guests who cannot see the picture hear only a general phrase.`,
    `Say what it shows: "alt": { ${languages.map((language) => `"${language}": "…"`).join(', ')} }.`,
  ],
  twinPhoto: ({ other }: { other: string }): Told => [
    `Apart from letter case and extension it has the same name as ${other}.`,
    'Rename or delete one of the two.',
  ],
  notAPicture: (): Told => [
    'This kind of file is not shown on the site.',
    'Save it as JPEG, PNG, WebP, AVIF, TIFF or HEIC, or move it out of the photo folders.',
  ],
  noPublicFile: ({ address, guess }: { address: string; guess?: string }): Told => [
    `There is no file public${address}.`,
    `${didYouMean(guess)}Add the file, or delete what names it.`,
  ],
  noBrandFile: ({ name, guess }: { name: string; guess?: string }): Told => [
    `There is no file "${name}" in content/brand.`,
    `${didYouMean(guess)}Put the file there, or delete what names it.`,
  ],
  notAFont: (): Told => [
    'This cannot be read as a font.',
    'Use the TTF, OTF, WOFF or WOFF2 file of a single font. Renaming another kind of file does not do.',
  ],
  notALogo: (): Told => [
    'This cannot be read as a picture.',
    'Export it again from a drawing program, in the format that its name ends in.',
  ],
  notSvg: (): Told => ['This is not an SVG picture.', EXPORT_SVG],
};
