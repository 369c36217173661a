import { parse, CommentNode, type HTMLElement } from 'node-html-parser';
import { addPagePolicy, type OutsideHosts } from '@/lib/hosts/policy';
import { createStyleInliner } from './inline-styles';

/** Hydration needs React's comments. Without the second option, the classes inside `<noscript>` would be missed. */
const PARSER_OPTIONS = { comment: true, blockTextElements: { script: true, style: true } };

function isPlainScript(element: HTMLElement): boolean {
  return element.tagName === 'SCRIPT' && Object.keys(element.attributes).length === 0;
}

/**
 * Next ends the body with the page's data, in up to dozens of inline scripts. Each would need a hash in the
 * Content-Security-Policy, and hashes do not compress.
 */
function mergeTrailingScripts(page: HTMLElement): void {
  const elements = page.querySelector('body')?.children ?? [];
  const scripts = elements.slice(elements.findLastIndex((element) => !isPlainScript(element)) + 1);
  const code = scripts.map((script) => script.rawText).join('\n;');
  scripts[0]?.insertAdjacentHTML('beforebegin', `<script>${code}</script>`);
  for (const script of scripts) script.remove();
}

/**
 * By default Cloudflare rewrites the e-mail addresses in a page, which makes hydration fail and hides them from guests
 * without scripts. It skips everything between these two comments.
 */
function disableEmailObfuscation(page: HTMLElement): void {
  const body = page.querySelector('body');
  body?.prepend(new CommentNode('email_off'));
  body?.append(new CommentNode('/email_off'));
}

/** Returns a function that turns a page that Next exported into the page that is deployed. */
export function createPageFinisher(readSheet: (href: string) => string, hosts: OutsideHosts): (html: string) => string {
  const inlineStyles = createStyleInliner(readSheet);
  return (html) => {
    const page = parse(html, PARSER_OPTIONS);
    mergeTrailingScripts(page);
    inlineStyles(page);
    addPagePolicy(page, hosts);
    disableEmailObfuscation(page);
    return page.toString();
  };
}
