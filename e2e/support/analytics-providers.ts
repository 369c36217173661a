import { readFileSync } from 'node:fs';
import type { Stub } from './real-browsers/proxy';
import { ENGINE_ORIGIN } from './sites';

/** A site that a tag in Tag Manager embeds. The hotel lists it in `otherHosts`. */
export const OTHER_HOST = 'https://tags.example';

export type Provider = 'google' | 'metrica' | 'plausible' | 'other';

const ORIGINS: Record<string, Provider> = {
  'https://www.googletagmanager.com': 'google',
  'https://www.google-analytics.com': 'google',
  'https://mc.yandex.ru': 'metrica',
  'https://plausible.io': 'plausible',
  [OTHER_HOST]: 'other',
};

/**
 * Stands in for Google's tag with enhanced measurement on. Every hit contains all that a script can read where it runs.
 * Like the real tag, it touches no cookie while `window.origin` is "null", and sends a last hit when its page goes.
 */
function googleTag(engineOrigin: string): void {
  const attempt = (read: () => unknown) => {
    try {
      return read();
    } catch {
      return 'refused';
    }
  };
  const readWindow = (target: Window) => ({
    url: attempt(() => target.location.href),
    base: attempt(() => target.document.baseURI),
    referrer: attempt(() => target.document.referrer),
    cookies: attempt(() => target.document.cookie),
    storage: attempt(() => ({ ...target.localStorage, ...target.sessionStorage })),
    links: attempt(() => Array.from(target.document.links, ({ href }) => href)),
    fields: attempt(() => Array.from(target.document.querySelectorAll('input, textarea'), ({ value }) => value)),
  });

  const readClientId = () => /(?:^|; )_ga=([^;]+)/.exec(document.cookie)?.[1];
  if (window.origin !== 'null') {
    const id = readClientId() ?? `GA1.1.${Math.random().toString().slice(2)}`;
    const expires = new Date(Date.now() + 365 * 86_400_000).toUTCString();
    document.cookie = `_ga=${id}; path=/; expires=${expires}; domain=${location.hostname.split('.').slice(-2).join('.')}`;
    document.cookie = 'unlisted=1; path=/';
  }

  const settings = {};
  const send = (event: string, detail?: unknown) => {
    const clientId = window.origin === 'null' ? undefined : readClientId();
    const hit = { event, detail, clientId, ...settings, own: readWindow(window), parent: readWindow(parent) };
    const request = { method: 'POST', mode: 'no-cors', keepalive: true, body: JSON.stringify(hit) } as const;
    fetch('https://www.google-analytics.com/g/collect', request).catch(() => undefined);
  };
  const obey = (command) => {
    if (command[0] === 'consent') Object.assign(settings, { consent: command[2] });
    if (command[0] === 'set') Object.assign(settings, command[1]);
    if (command[0] === 'config') send('page_view');
    if (command[0] === 'event') send(command[1]);
  };
  const { push } = window.dataLayer;
  window.dataLayer.forEach(obey);
  window.dataLayer.push = (command) => {
    obey(command);
    return push.call(window.dataLayer, command);
  };

  for (const method of ['pushState', 'replaceState']) {
    const original = history[method];
    history[method] = (...values) => {
      original.apply(history, values);
      send('history_change');
    };
  }
  document.addEventListener('click', ({ target }) => send('click', target.closest('a')?.href), true);
  for (const type of ['change', 'submit']) {
    document.addEventListener(type, ({ target }) => send('form', target.closest('form')?.action), true);
  }
  document.addEventListener('mousedown', ({ target }) => {
    const link = target.closest('a');
    if (link?.origin === engineOrigin) link.search += `${link.search ? '&' : ''}_gl=1*test*${readClientId()}`;
  });
  addEventListener('pagehide', () => send('user_engagement'));
}

/** Reports what is pushed to the data layer, and embeds a frame as some tags do. */
function tagManager(otherHost: string): void {
  const send = (entry) => {
    if (!entry.event) return;
    const body = JSON.stringify({ container: entry.event });
    fetch('https://www.google-analytics.com/container', { method: 'POST', mode: 'no-cors', body }).catch(() => {});
  };
  const { push } = window.dataLayer;
  window.dataLayer.forEach(send);
  window.dataLayer.push = (entry) => {
    send(entry);
    return push.call(window.dataLayer, entry);
  };
  document.body.append(Object.assign(document.createElement('iframe'), { src: `${otherHost}/frame` }));
}

/** Reports each call, with the visitor's id from local storage. */
function metricaTag(): void {
  const visitor = localStorage.getItem('_ym_uid') ?? Math.random().toString().slice(2);
  localStorage.setItem('_ym_uid', visitor);
  localStorage.setItem('search', 'overwritten');
  document.cookie = `_ym_uid=${visitor};domain=.${location.hostname};path=/`;
  const send = (_counter, method, ...values) => {
    const body = JSON.stringify({ method, values, visitor, url: location.href, referrer: document.referrer });
    fetch('https://mc.yandex.ru/watch', { method: 'POST', mode: 'no-cors', body }).catch(() => undefined);
  };
  window.ym.a.forEach((call) => send(...call));
  window.ym = send;
}

/** Plausible's real tracker, started as its hosted script starts it: with a new site's defaults, then the queue. */
function plausibleScript(): string {
  const tracker = readFileSync('node_modules/@plausible-analytics/tracker/plausible.js', 'utf8');
  return `(() => {
    ${tracker.replace(/export \{.*/, '')}
    // Without this mark the tracker ignores an automated browser.
    window.__plausible = true;
    const { o: options, q: queue } = window.plausible;
    init({ domain: 'hotel.example', outboundLinks: true, fileDownloads: true, formSubmissions: true, ...options });
    queue.forEach((call) => track(...call));
  })()`;
}

const SCRIPTS: Record<string, () => string> = {
  '/gtag/js': () => `(${googleTag})(${JSON.stringify(ENGINE_ORIGIN)})`,
  '/gtm.js': () => `(${tagManager})(${JSON.stringify(OTHER_HOST)})`,
  '/metrika/tag.js': () => `(${metricaTag})()`,
  '/js/pa-test.js': plausibleScript,
};

/** Stand-ins for all providers, to give to `startProxy`, and a record of each request to them. */
export function createProviders() {
  const requests: { provider: Provider; url: string; referer?: string; body: string }[] = [];
  const answer: Stub = (url, body, { referer }) => {
    requests.push({ provider: ORIGINS[url.origin], url: url.href, referer, body });
    const script = SCRIPTS[url.pathname];
    const headers = { 'Content-Type': script ? 'text/javascript' : 'text/html', 'Access-Control-Allow-Origin': '*' };
    return new Response(script?.() ?? '', { headers });
  };
  const stubs = Object.fromEntries(Object.keys(ORIGINS).map((origin) => [origin, answer]));
  const hits = (provider: Provider) =>
    requests.flatMap((request) => (request.provider === provider && request.body ? JSON.parse(request.body) : []));
  const eventNames = {
    google: () => hits('google').flatMap(({ event }) => (event && event !== 'user_engagement' ? event : [])),
    tagManager: () => hits('google').flatMap(({ container }) => container ?? []),
    metrica: () => hits('metrica').flatMap(({ method, values }) => (method === 'reachGoal' ? values[0] : method)),
    plausible: () => hits('plausible').flatMap(({ n: name }) => (name === 'engagement' ? [] : name)),
  };
  return { stubs, requests, hits, eventNames };
}
