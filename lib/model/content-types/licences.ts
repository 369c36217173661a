import type { z } from 'zod';
import { isoDate, listOf, withMetadata, namedItem, rule, switchable, text, localizedText } from '../fields';
import { defineContentType, type Content } from '../content-type';
import { createDiagnostic } from '../diagnostics';

const WARNING_DAYS = 60;
const DAY_MS = 86_400_000;

const licence = namedItem.extend({
  issuer: localizedText,
  number: text.optional(),
  document: withMetadata(
    text.regex(/^\/[^/].*\.(pdf|jpe?g|png)$/i, rule('licenceDocument')),
    { field: 'publicFile' },
    'A PDF or a scan under public, such as "/uploads/fire-safety.pdf".',
  ),
  expires: isoDate.optional().describe('The last day on which it is valid.'),
});

export type Licence = z.infer<typeof licence>;

export function validLicences(content: Content): Licence[] {
  return content.find(licencesContent)?.licences.filter(({ expires }) => !expires || expires >= content.today) ?? [];
}

const hasLicences = (content: Content): boolean => Boolean(content.find(licencesContent)?.licences.length);

export const licencesContent = defineContentType({
  name: 'licences',
  file: 'licences.json',
  schema: switchable({ licences: listOf(licence) }),
  pages: { licences: { path: 'licences', inFooter: true, when: hasLicences } },
  copy: ['licences.text'],
  warn: ({ licences }, { today }, at) =>
    licences.flatMap(({ expires: day }, index) => {
      const daysLeft = (Date.parse(day ?? '') - Date.parse(today)) / DAY_MS;
      if (!day || daysLeft > WARNING_DAYS) return [];
      return createDiagnostic(daysLeft < 0 ? 'licenceExpired' : 'licenceExpires', at('licences', index, 'expires'), {
        day,
      });
    }),
});
