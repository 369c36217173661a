import { HtmlValidate } from 'html-validate';
import { readHtml } from './pages';

const validator = new HtmlValidate({
  extends: ['html-validate:standard'],
  // The HTML standard lets a preload have `imagesrcset` in place of `href`, and `rel="expect"` be `blocking`.
  elements: ['html5', { link: { attributes: { href: { required: false }, blocking: { allowed: () => null } } } }],
  // React's ids start with an underscore, which the HTML standard allows.
  rules: { 'valid-id': ['error', { relaxed: true }] },
});

export async function htmlErrors(hrefs: string[]): Promise<string[]> {
  const errors = [];
  for (const href of hrefs) {
    // A script's text is not markup, but the validator would read its "&&" as character references.
    const html = readHtml(href).replace(/(<script[^>]*>).*?(<\/script>)/gs, '$1$2');
    const { results } = await validator.validateString(html);
    errors.push(
      ...results.flatMap(({ messages }) =>
        messages.map(({ message, selector }) => `${href}: ${message} (${selector})`),
      ),
    );
  }
  return errors;
}
