import { z } from 'zod';
import { email, id, listOf, photo, rule, switchable, text, webAddress, words } from '../fields';
import { defineKind } from '../kind';

export const NETWORKS = ['instagram', 'facebook', 'linkedin', 'x', 'youtube'] as const;
export type Network = (typeof NETWORKS)[number];

const member = z.strictObject({
  id,
  name: text,
  role: words,
  text: words,
  photo,
  email: email.optional(),
  social: z.partialRecord(z.enum(NETWORKS), webAddress).default({}).describe('The URL of each profile.'),
});

export type Member = z.infer<typeof member>;

export const teamKind = defineKind({
  name: 'team',
  file: 'team.json',
  schema: switchable({ members: listOf(member).min(1, rule('notEmptyWhenEnabled')) }),
  pages: {
    team: {
      path: 'our_team',
      inFooter: true,
      paged: { size: 24, list: (content): Member[] => content.find(teamKind)?.members ?? [] },
    },
  },
  copy: ['team.title', 'team.text'],
});
