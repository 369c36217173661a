import { contentObject } from '../fields';
import { defineContentType } from '../content-type';

const document = {
  schema: contentObject({}),
  placeholders: { facts: ['mapService', 'mapLoading', 'measuring'], blocks: ['storageTable'] },
};

export const sustainabilityContent = defineContentType({
  ...document,
  name: 'sustainability',
  file: 'documents/sustainability/{lang}.md',
  pages: { sustainability: { path: 'sustainability' } },
});

export const cookiePolicyContent = defineContentType({
  ...document,
  name: 'cookie_policy',
  file: 'documents/cookie_policy/{lang}.md',
  whenMissing: 'error',
  pages: { cookiePolicy: { path: 'cookie_policy' } },
});

/** The privacy notice. Its URL is named after Türkiye's data protection law. */
export const kvkkContent = defineContentType({
  ...document,
  name: 'kvkk',
  file: 'documents/kvkk/{lang}.md',
  whenMissing: 'error',
  pages: { kvkk: { path: 'kvkk' } },
  copy: ['pages.kvkk', 'mailNotes.privacy'],
});
