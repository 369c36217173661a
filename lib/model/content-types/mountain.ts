import * as z from 'zod';
import { defineContentType, type DataOf } from '../content-type';
import { createDiagnostic } from '../diagnostics';
import { embedUrl } from '../embeds';
import { latitude, longitude, photo, switchable } from '../fields';

/** No ski area is this large, so a digit is probably wrong. */
const MAX_DEGREES_APART = 0.5;

const place = z.strictObject({
  latitude,
  longitude,
  altitude: z.int().min(-500).max(9000).describe('In metres above sea level.'),
});

export const mountainContent = defineContentType({
  name: 'mountain',
  file: 'mountain.json',
  schema: switchable({
    forecast: z
      .strictObject({ base: place, summit: place.optional() })
      .optional()
      .describe('With this, each build asks MET Norway for the forecast at these places.'),
    webcam: z
      .strictObject({
        url: embedUrl
          .optional()
          .describe('Its picture, page or embed code. Without it, the photo links to "liveCamera" of hotel.json.'),
        photo: photo.optional().describe('Shown until the guest loads the webcam.'),
      })
      .optional(),
  }),
  warn({ forecast }, _, at) {
    if (!forecast?.summit) return [];
    const { base, summit } = forecast;
    const degreesApart = Math.max(
      Math.abs(summit.latitude - base.latitude),
      Math.abs(summit.longitude - base.longitude),
    );
    const isUnlikely = summit.altitude < base.altitude || degreesApart > MAX_DEGREES_APART;
    return isUnlikely ? [createDiagnostic('unlikelySummit', at('forecast', 'summit'))] : [];
  },
});

export type Mountain = DataOf<typeof mountainContent>;
export type Position = z.infer<typeof place>;
