import * as z from 'zod';
import { rule, switchable, trimmedString, webUrl } from '../fields';
import { defineContentType, type DataOf } from '../content-type';
import { createDiagnostic } from '../diagnostics';

const idLike = (pattern: RegExp, name: Parameters<typeof rule>[0]): z.ZodOptional<z.ZodString> =>
  trimmedString.refine((id) => pattern.test(id), rule(name)).optional();

/** Search engines offer the whole <meta> tag for copying, so that is accepted too. */
const verificationCode = trimmedString
  .overwrite((pasted) => /content=["']([^"']+)/.exec(pasted)?.[1] ?? pasted)
  .refine((code) => /^[\w=+/-]{8,100}$/.test(code), rule('verificationCode'))
  .optional();

export const analyticsContent = defineContentType({
  name: 'measuring',
  file: 'measuring.json',
  schema: switchable({
    googleAnalytics: idLike(/^G-[A-Z0-9]{4,20}$/, 'analyticsId').describe('A measurement id, such as "G-AB12CD34EF".'),
    tagManager: idLike(/^GTM-[A-Z0-9]{4,20}$/, 'tagManagerId').describe('The container id, such as "GTM-AB12CD3".'),
    metrica: z.int().positive().optional().describe('The number of the Yandex Metrica counter.'),
    plausible: idLike(/^pa-[\w-]{4,60}$/, 'plausibleId').describe('The site’s script name, such as "pa-AbC123".'),
    otherHosts: z.array(webUrl).default([]).describe('Further sites that the tags in Tag Manager load from.'),
    verification: z
      .strictObject({ google: verificationCode, yandex: verificationCode, bing: verificationCode })
      .prefault({}),
  }),
  // A cookie policy that was written before analytics were added probably says that there are none.
  warn: ({ googleAnalytics, tagManager, metrica, plausible }, content) => {
    if (!(googleAnalytics ?? tagManager ?? metrica ?? plausible)) return [];
    const outdated = content.textsOf('cookie_policy').filter(({ body }) => !body.includes('{measuring}'));
    return outdated.map(({ file }) => createDiagnostic('policyOmitsAnalytics', { file }));
  },
});

export type AnalyticsSettings = DataOf<typeof analyticsContent>;
