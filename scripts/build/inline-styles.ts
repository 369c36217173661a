import postcss, { type ChildNode, type Container } from 'postcss';

const STYLE_SHEETS = /(?:<link rel="stylesheet" href="[^"]+" data-precedence="next"\/>)+/;
/** A CSS Module's classes have an underscore. Scripts may set any of the few global ones, so their rules all stay. */
const MODULE_CLASS = /(?<=\.)[\w-]*_[\w-]+/g;

/** With nothing else to wait for, a browser would paint a half-parsed page, which then moves and is laid out again. */
const WAIT_FOR_END = '<link rel="expect" href="#page-end" blocking="render"/>';

/** Writes out the part of a style sheet that a page with these classes can use. */
type Excerpt = (classes: Set<string>) => string;

/** Whatever stands in brackets, as in `:not(…)`, need not be on the page. */
function neededClasses(selector: string): string[] {
  return (
    selector
      .replace(/^:where\(([^,()]+)\)/, '$1')
      .replace(/[([].*[)\]]/, '')
      .match(MODULE_CLASS) ?? []
  );
}

function excerptOfNode(node: ChildNode): Excerpt {
  if (node.type === 'atrule' && ['media', 'supports', 'container'].includes(node.name)) {
    const inner = excerptOf(node);
    return (classes) => inner(classes).replace(/.+/s, (rules) => `@${node.name} ${node.params}{${rules}}`);
  }
  const text = node.toString();
  const needs = node.type === 'rule' ? node.selectors.map(neededClasses) : [[]];
  return (classes) => (needs.some((names) => names.every((name) => classes.has(name))) ? text : '');
}

function excerptOf(container: Container): Excerpt {
  const parts = container.nodes?.map(excerptOfNode) ?? [];
  return (classes) => parts.map((part) => part(classes)).join('');
}

/**
 * Puts the rules that a page's HTML uses in place of its style sheets, which would hold the first paint for a round
 * trip. The sheets are only preloaded, after the page: React adds them as it hydrates, for what it renders later.
 *
 * The first sheet, the global one, goes in whole, and a disabled link tells React that it is there. Added again, it
 * would overrule the components' rules until their own sheet followed, and the page would jump.
 */
export function styleInliner(readSheet: (href: string) => string): (html: string) => string {
  const sheets = new Map<string, Excerpt>();
  function sheet(href: string): Excerpt {
    const excerpt = sheets.get(href) ?? excerptOf(postcss.parse(readSheet(href)));
    sheets.set(href, excerpt);
    return excerpt;
  }

  return (html) => {
    const [first, ...hrefs] = STYLE_SHEETS.exec(html)?.[0].match(/(?<=href=")[^"]+/g) ?? [];
    if (!first) return html;
    const classes = new Set(html.match(/(?<= class=")[^"]+/g)?.flatMap((names) => names.split(' ')));
    const rules = readSheet(first).trim() + hrefs.map((href) => sheet(href)(classes)).join('');
    const present = `<link rel="stylesheet" href="${first}" disabled=""/>`;
    const preloads = hrefs.map((href) => `<link rel="preload" as="style" href="${href}"/>`).join('');
    const wait = html.includes(' id="page-end"') ? WAIT_FOR_END : '';
    // The precedence has React put the sheets right here, ahead of the theme.
    return html
      .replace(STYLE_SHEETS, () => `${wait}${present}<style data-precedence="next">${rules}</style>`)
      .replace('</body>', () => `${preloads}</body>`);
  };
}
