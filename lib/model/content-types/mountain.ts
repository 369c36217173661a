import { z } from 'zod';
import { defineContentType, type DataOf } from '../content-type';
import { embedUrl } from '../embeds';
import { latitude, longitude, photo, switchable } from '../fields';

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
});

export type Mountain = DataOf<typeof mountainContent>;
export type Position = z.infer<typeof place>;
