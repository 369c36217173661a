import { contentObject } from '../fields';
import { defineKind } from '../kind';

const document = {
  schema: contentObject({}),
  placeholders: { facts: ['mapService', 'mapLoading', 'measuring'], blocks: ['storageTable'] },
};

export const sustainabilityKind = defineKind({
  ...document,
  name: 'sustainability',
  file: 'documents/sustainability/{lang}.md',
  pages: { sustainability: { path: 'sustainability' } },
});

export const cookiePolicyKind = defineKind({
  ...document,
  name: 'cookie_policy',
  file: 'documents/cookie_policy/{lang}.md',
  whenMissing: 'error',
  pages: { cookiePolicy: { path: 'cookie_policy' } },
});

/** The privacy notice. Its URL is named after Türkiye's data protection law. */
export const kvkkKind = defineKind({
  ...document,
  name: 'kvkk',
  file: 'documents/kvkk/{lang}.md',
  whenMissing: 'error',
  pages: { kvkk: { path: 'kvkk' } },
  copy: ['pages.kvkk', 'mailNotes.privacy'],
});
