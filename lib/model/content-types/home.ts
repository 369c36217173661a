import { z } from 'zod';
import {
  album,
  contentObject,
  listOf,
  namedItem,
  pageLink,
  picturedItem,
  localizedText,
  waitsForTranslation,
} from '../fields';
import { SERVICE_ICONS } from '../icons';
import { defineContentType } from '../content-type';

const pictured = listOf(picturedItem).default([]);

export const homeContent = defineContentType({
  name: 'home',
  file: 'home.json',
  whenMissing: 'defaults',
  schema: contentObject({
    album: album('intro', 'may be empty').describe('The pictures beside the introduction.'),
    experiences: listOf(picturedItem.extend({ link: pageLink.optional() })).default([]),
    services: listOf(
      namedItem.extend({ text: localizedText, icon: z.enum(SERVICE_ICONS), waitsForTranslation }),
    ).default([]),
    facilities: pictured,
    facilityList: z.array(namedItem).default([]),
    opportunities: pictured,
  }),
  pages: { home: { path: '', aliases: ['home'] } },
  copy: [
    'home.hero.label',
    'home.hero.title',
    'home.intro.title',
    'home.intro.first',
    'home.intro.second',
    'home.intro.rooms',
    'home.experiences.title',
    'home.experiences.text',
    'home.services.title',
    'home.facilities.title',
    'home.facilities.text',
    'home.opportunities.title',
    'home.opportunities.text',
    'home.closing.label',
    'home.closing.first',
    'home.closing.second',
  ],
});
