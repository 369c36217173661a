import * as z from 'zod';
import { defineContentType, type DataOf } from '../content-type';
import { email, richText, switchable, text } from '../fields';

/** In the order of the page. */
const facts = {
  address: text.optional().describe('The company’s registered office, if it is not at the hotel’s address.'),
  representatives: text.optional().describe('The owner, or those who represent the company.'),
  purpose: text.optional().describe('The company’s line of business.'),
  register: text.optional().describe('The trade register or court that lists the company.'),
  registerNumber: text.optional().describe('Its number there, such as the MERSİS, FN, HRB, REA or SIREN number.'),
  vatNumber: text.optional().describe('The VAT identification number.'),
  capital: text.optional().describe('The share capital, with its currency.'),
  certifiedEmail: email.optional().describe('The KEP address in Türkiye, or the PEC address in Italy.'),
  lodgingCode: text.optional().describe('The hotel’s official code, such as Italy’s CIN.'),
  authority: text.optional().describe('The authority that supervises the business.'),
  chamber: text.optional().describe('The chamber or trade association that the company belongs to.'),
  regulations: text.optional().describe('The trade regulations that apply, and where to read them.'),
  publisher: text.optional().describe('The person who answers for the site’s content.'),
  host: text.optional().describe('The name, address and phone number of the company that hosts the site.'),
};

export type LegalFact = keyof typeof facts;
export const LEGAL_FACTS = Object.keys(facts) as LegalFact[];

/** The legal notice takes the company's name, the address, the phone and the e-mail from hotel.json. */
export const legalContent = defineContentType({
  name: 'legal-notice',
  file: 'legal-notice.json',
  schema: switchable({
    ...facts,
    text: richText.optional().describe('Anything else, such as a statement on consumer arbitration or photo credits.'),
    notApplicable: z
      .array(z.enum(LEGAL_FACTS))
      .meta({ uniqueItems: true })
      .default([])
      .describe('Facts that your country asks for and your company does not have. The launch check then passes.'),
  }),
  pages: { legalNotice: { path: 'legal_notice' } },
});

export type Legal = DataOf<typeof legalContent>;
