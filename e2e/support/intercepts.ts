import type { BrowserContext, Page, Route } from '@playwright/test';
import { mapOrigin } from '@/lib/hotel/map';
import { EMAILJS_ORIGIN } from '@/lib/hosts/policy';
import { ENGINE_ORIGIN } from './sites';

export interface EmailRequest {
  service_id: string;
  template_id: string;
  user_id: string;
  template_params: Record<string, string>;
}

export interface EmailService {
  /** The body of every request so far. */
  requests: EmailRequest[];
  /** What the next request meets. Change it between attempts. */
  answer: 'accept' | 'refuse' | 'drop' | 'hang';
}

const CORS = { 'Access-Control-Allow-Origin': '*' };

const ANSWERS: Record<EmailService['answer'], (route: Route) => unknown> = {
  accept: (route) => route.fulfill({ headers: CORS, body: 'OK' }),
  refuse: (route) => route.fulfill({ status: 400, headers: CORS, body: 'The Public Key is invalid' }),
  drop: (route) => route.abort('connectionreset'),
  hang: () => undefined,
};

/** On the context, so that a new tab is covered too. */
function contextOf(target: Page | BrowserContext): BrowserContext {
  return 'context' in target ? target.context() : target;
}

export async function interceptEmail(target: Page | BrowserContext, answer: EmailService['answer'] = 'accept') {
  const service: EmailService = { requests: [], answer };
  await contextOf(target).route(`${EMAILJS_ORIGIN}/api/v1.0/email/send`, (route) => {
    service.requests.push(route.request().postDataJSON());
    return ANSWERS[service.answer](route);
  });
  return service;
}

/** Answers with a blank page. The list that it returns grows by each address asked for. */
export async function interceptPages(target: Page | BrowserContext, matches: (url: URL) => boolean): Promise<URL[]> {
  const visits: URL[] = [];
  await contextOf(target).route(matches, (route) => {
    if (route.request().isNavigationRequest()) visits.push(new URL(route.request().url()));
    return route.fulfill({ contentType: 'text/html', body: '<!doctype html><title>Intercepted</title>' });
  });
  return visits;
}

export function interceptEngine(target: Page | BrowserContext, origin = ENGINE_ORIGIN): Promise<URL[]> {
  return interceptPages(target, (url) => url.origin === origin);
}

export function interceptMaps(target: Page | BrowserContext): Promise<URL[]> {
  const origin = mapOrigin();
  return interceptPages(target, (url) => url.origin === origin);
}

/** Keeps the matching requests from arriving until the function that it returns is called. */
export async function delayRequests(page: Page, address: string | RegExp): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(address, (route) => released.then(() => route.continue()));
  return release;
}

export function delayScripts(page: Page): Promise<() => void> {
  return delayRequests(page, /\/_next\/.*\.js/);
}
