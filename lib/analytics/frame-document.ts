import { withFramePolicy } from '@/lib/hosts/policy';
import { analyticsHosts } from '@/lib/hotel/analytics';
import frameScript from './frame-script.entry?inline';

/** The empty document in which the providers' tags run. Its script is inline, so it takes one request. */
export function frameResponse(): Response {
  const html = [
    '<!doctype html><html><head><meta charset="utf-8"><meta name="robots" content="noindex"><title>Analytics</title>',
    `</head><body><script>${frameScript}</script></body></html>`,
  ].join('');
  return new Response(withFramePolicy(html, analyticsHosts()), {
    headers: { 'Content-Type': 'text/html; charset=utf-8' },
  });
}
