import { parse, CommentNode, type HTMLElement } from 'node-html-parser';
import { PAYLOAD_ID } from '@/lib/browser/page-loading';
import { addPagePolicy, type OutsideHosts } from '@/lib/hosts/policy';
import { deferScripts } from './defer-scripts';
import { createStyleInliner } from './inline-styles';
import { extractPayload } from './payload/extract';
import { shrinkPayload } from './payload/shrink';

/** Hydration needs React's comments. Without the second option, the classes inside `<noscript>` would be missed. */
const PARSER_OPTIONS = { comment: true, blockTextElements: { script: true, style: true } };

/** Only the pages in app/[locale] have the early script, which can start their other scripts. */
const EARLY_SCRIPT = '<script data-languages=';

/**
 * By default Cloudflare rewrites the e-mail addresses in a page, which makes hydration fail and hides them from guests
 * without scripts. It skips everything between these two comments.
 */
function disableEmailObfuscation(page: HTMLElement): void {
  const body = page.querySelector('body');
  body?.prepend(new CommentNode('email_off'));
  body?.append(new CommentNode('/email_off'));
}

/** Chrome delays the first paint by up to 100 ms for a font that the head preloads. A phone waits for it in vain. */
function preloadFontsFromBody(page: HTMLElement): void {
  const links = page.querySelector('head')?.querySelectorAll('link[as=font]') ?? [];
  page.querySelector('body')?.prepend(...links);
}

/** Returns a function that turns a page that Next exported into the page that is deployed. */
export function createPageFinisher(readFile: (href: string) => string, hosts: OutsideHosts): (html: string) => string {
  const inlineStyles = createStyleInliner(readFile);
  return (exported) => {
    const shrunk = exported.includes(EARLY_SCRIPT) ? shrinkPayload(extractPayload(exported)) : undefined;
    const page = parse(shrunk?.html ?? exported, PARSER_OPTIONS);
    inlineStyles(page, shrunk?.payload ?? '');
    if (shrunk) {
      deferScripts(page, readFile);
      const payloadScript = `<script id="${PAYLOAD_ID}" type="text/plain">${shrunk.payload}</script>`;
      page.querySelector('body')?.insertAdjacentHTML('beforeend', payloadScript);
    }
    preloadFontsFromBody(page);
    addPagePolicy(page, hosts);
    disableEmailObfuscation(page);
    return page.toString();
  };
}
