// The blocks that show what the hotel has stated elsewhere.
import { album, localizedText, photo } from '../fields';
import { defineBlock, tone } from './define-block';

export const HOTEL_BLOCKS = [
  defineBlock('rooms', {}).describe('The room types, as the design shows them: in a slider, as rows or as cards.'),
  defineBlock('offers', {}).describe(
    'Up to three current offers. Its title and text default to those of the offers page.',
  ),
  defineBlock('events', {}).omit({ text: true, tone: true }).describe('The kinds of event in events.json.'),
  defineBlock('mountain', {}).describe('The snow report, the forecast and the webcam, as on the ski page.'),
  defineBlock('introduction', { tone: tone('band'), album: album('intro', 'may be empty') }).describe(
    'A text beside photos, with the film and the number of rooms. While it is empty, it shows the contact details.',
  ),
  defineBlock('closing', {
    secondLine: localizedText.optional().describe('The title’s second line.'),
    photo: photo.optional().describe('The default is "pictures.closing" in site.json.'),
  })
    .omit({ text: true, tone: true })
    .describe('A large photo with a booking button, for the end of a page.'),
] as const;
