// The blocks that are built around one text or one picture.
import * as z from 'zod';
import { embedUrl, hostName } from '../embeds';
import { addRuleIssue, album, language, link, linkFields, localizedText, photo, richText } from '../fields';
import { defineBlock } from './define-block';

export const TEXT_BLOCKS = [
  defineBlock('text', {
    lead: localizedText.optional().describe('A sentence in large type.'),
    text: richText,
    ...linkFields,
  }).describe('A text beside its title.'),
  defineBlock('picture', {
    photo,
    text: richText,
    ...linkFields,
  }).describe('A text beside a photo. Picture blocks change sides in turn.'),
  defineBlock('gallery', { album: album('galleries/{id}') }).describe('Photos that a guest can enlarge.'),
  defineBlock('prompt', {
    title: localizedText,
    action: z
      .enum(['book', 'request', 'link'])
      .describe('Starts a booking, opens the contact form, or follows "link".'),
    link: link.optional(),
    button: localizedText.optional().describe('Replaces the button’s default label.'),
  })
    .describe('A title with one button.')
    .superRefine(({ action, link: target }, context) => {
      if ((action === 'link') !== Boolean(target)) addRuleIssue(context, ['link'], 'buttonLink');
    }),
  defineBlock('embed', {
    title: localizedText,
    url: z
      .union([embedUrl, z.record(language, embedUrl)])
      .describe('The https URL of a page, a picture or a video, or its embed code. It may be one for each language.'),
    shape: z.enum(['wide', 'tall']).default('wide').describe('"wide" suits a picture, and "tall" a shop or a list.'),
    photo: photo.optional().describe('Shown until the guest loads it.'),
    otherHosts: z.array(hostName).default([]).describe('Other hosts that it goes on to, such as a payment page.'),
  }).describe('A webcam, a video, a lift status or a voucher shop from another site. It loads on a click.'),
] as const;
