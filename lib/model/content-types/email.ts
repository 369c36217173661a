import { rule, switchable, trimmedString } from '../fields';
import { defineContentType } from '../content-type';

const key = trimmedString.regex(/^[\w-]{4,64}$/, rule('emailKey'));

/** The account that delivers the forms. Its three ids are public: every visitor's browser gets them. */
export const emailContent = defineContentType({
  name: 'email',
  file: 'email.json',
  schema: switchable({
    serviceId: key.describe('From EmailJS. The NEXT_PUBLIC_EMAILJS_… settings override all three.'),
    templateId: key,
    publicKey: key,
  }),
});
