import { CommentNode, type HTMLElement } from 'node-html-parser';

/**
 * By default Cloudflare rewrites the e-mail addresses in a page, which makes hydration fail and hides them from guests
 * without scripts. It skips everything between these two comments.
 */
export function disableEmailObfuscation(page: HTMLElement): void {
  const body = page.querySelector('body');
  body?.prepend(new CommentNode('email_off'));
  body?.append(new CommentNode('/email_off'));
}
