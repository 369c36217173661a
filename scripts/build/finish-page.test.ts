import { createHash } from 'node:crypto';
import { createPageFinisher } from './finish-page';

const FILES = {
  '/global.css': 'p:after{content:"$&"}',
  '/modules.css': '.x_card{top:0}.x_gone{top:1px}.x_dialog{top:2px}.x_viewer{top:3px}',
  '/theme/a.css': '.button{top:0}.part-hero{top:1px}.part-gone{top:2px}',
  '/_next/static/chunks/form.js': 'use({dialog:"x_dialog"});load("static/chunks/viewer.js")',
  '/_next/static/chunks/viewer.js': 'use({viewer:"wide x_viewer"});load("static/chunks/form.js")',
  '/small.js': 'a',
  '/large.js': 'aaa',
  '/medium.js': 'aa',
};
const LINKS = '<link rel="stylesheet" href="/global.css"/><link href="/modules.css" rel="stylesheet"/>';

function finish(body: string, head = '') {
  const finishPage = createPageFinisher((href) => FILES[href], { connect: [], frames: [] });
  return finishPage(`<!DOCTYPE html><html><head><meta charSet="utf-8"/>${head}</head><body>${body}</body></html>`);
}

function finishWithScripts(payload: string, head = '') {
  const scripts = `<script>self.__next_f.push(${JSON.stringify([1, payload])})</script>`;
  return finish(`<main></main>${scripts}`, `<script data-languages="de"></script>${head}`);
}

const hash = (code: string) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

test('the rules that a page uses are inlined in order, and no style sheet is fetched', () => {
  const preload = '<link rel="preload" as="style" href="/modules.css"/>';
  expect(finish('<noscript><p class="night x_card"></p></noscript>', LINKS + preload)).toContain(
    '<style id="critical-css">p:after{content:"$&"}.x_card{top:0}</style>' +
      '<link rel="stylesheet" href="/global.css" disabled><link href="/modules.css" rel="stylesheet" disabled></head>',
  );
});

test('so are the rules for what its scripts may render, also those that load later', () => {
  const html = finishWithScripts('1:I[7,["/_next/static/chunks/form.js"],"Form"]\n0:{"className":"x_card"}\n', LINKS);
  expect(html).toContain('.x_card{top:0}.x_dialog{top:2px}.x_viewer{top:3px}</style>');
});

test('a page is not painted before its first screen is parsed', () => {
  const withSections = (ids) =>
    finish(`<main>${ids.map((id) => `<section id="${id}"></section>`).join('')}</main><i id="page-end"></i>`, LINKS);
  expect(withSections(['hero', 'intro', 'rooms', 'spa'])).toContain('rel="expect" href="#rooms"');
  expect(withSections(['hero', 'intro'])).toContain('rel="expect" href="#page-end"');
  expect(finish('<main></main>', LINKS)).not.toContain('rel="expect"');
});

test('fonts are preloaded from the body', () => {
  const preload = '<link rel="preload" as="font" href="/a.woff2">';
  expect(finish('<main></main>', preload)).toContain(`</head><body><!--email_off-->${preload}<main>`);
});

test('the body is unchanged, between the comments that keep Cloudflare from rewriting it', () => {
  const body =
    '<!--$--><p title="&quot;a&gt; $&amp;">&lt;script&gt;a@b.example<!-- --> class="x_gone" &amp;amp;\u00a0$&amp;</p>' +
    '<svg viewBox="0 0 1 1"><path d="M0 0"></path></svg><textarea>\n\n&lt;/body&gt;</textarea><pre>\n a</pre><!--/$-->';
  const html = finish(body);
  expect(html).toContain(`<body><!--email_off-->${body}<!--/email_off--></body>`);
  expect(finish(body, LINKS)).not.toContain('.x_gone');
});

test('the policy comes first, with a hash for each inline script and none for data or files', () => {
  const head = '<script src="/a.js"></script><script>a("ş$&amp;<p>")\r\n</script>';
  const html = finish(
    '<script type="application/ld+json">{}</script><script type="speculationrules">[]</script>',
    head,
  );
  expect(html).toMatch(/<head><meta charSet="utf-8" ?><meta http-equiv="Content-Security-Policy"/);
  expect(html).toContain(`script-src 'self' ${hash('a("ş$&amp;<p>")\n')} ${hash('[]')};`);
  expect(html).not.toContain('form-action');
});

test('script files wait in a template, and the two largest may start early', () => {
  const scripts = ['small', 'large', 'medium'].map((name) => `<script src="/${name}.js" async></script>`).join('');
  const html = finishWithScripts('0:null\n', `<link rel="preload" as="script" href="/small.js">${scripts}`);
  expect(html).toContain(
    '<script data-languages="de"></script><template id="page-scripts"><script src="/small.js" async></script>' +
      '<script src="/large.js" async data-early></script><script src="/medium.js" async data-early></script></template>',
  );
});

test('the payload is plain text that cannot end its element', () => {
  expect(finishWithScripts('0:"</script><b>"\n')).toContain(
    '<main></main><script id="page-payload" type="text/plain">0:"\\u003c/script>\\u003cb>"\n</script>',
  );
});

test('the design’s rules for the page’s parts end the head, after any sheet that React adds', () => {
  const html = finish('<link rel="stylesheet" href="/theme/a.css"><p class="part-hero"></p>', LINKS);
  expect(html).toContain('<style id="theme-css">.button{top:0}.part-hero{top:1px}</style></head>');
  expect(html).toContain('<link rel="stylesheet" href="/theme/a.css" disabled>');
});
