import * as z from 'zod';
import {
  email,
  id,
  listOf,
  photo,
  richText,
  rule,
  switchable,
  text,
  webUrl,
  localizedText,
  waitsForTranslation,
} from '../fields';
import { defineContentType } from '../content-type';

export const NETWORKS = ['instagram', 'facebook', 'linkedin', 'x', 'youtube'] as const;
export type Network = (typeof NETWORKS)[number];

const member = z.strictObject({
  id,
  name: text,
  role: localizedText,
  text: richText,
  photo,
  email: email.optional(),
  social: z.partialRecord(z.enum(NETWORKS), webUrl).default({}).describe('The URL of each profile.'),
  waitsForTranslation,
});

export type Member = z.infer<typeof member>;

export const teamContent = defineContentType({
  name: 'team',
  file: 'team.json',
  schema: switchable({ members: listOf(member).min(1, rule('notEmptyWhenEnabled')) }),
  pages: {
    team: {
      path: 'our_team',
      inFooter: true,
      paged: { size: 24, list: (content): Member[] => content.find(teamContent)?.members ?? [] },
    },
  },
  copy: ['team.title', 'team.text'],
});
