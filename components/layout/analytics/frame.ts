import type { FrameMessage, PageMessage, ServiceIds, StartMessage } from '@/lib/analytics/protocol';
import { SITE_EVENT, type SiteEvent } from '@/lib/browser/site-events';
import { startLinker } from './linker';
import { currentPageView, frameUrl } from './page-view';
import { readProviderStorage, writeProviderCookie, writeProviderItem, type StorageRules } from './provider-storage';

/** Services that share a frame. */
export interface FrameSetup {
  ids: ServiceIds;
  storage: StorageRules;
  /** The booking engine, where these services include Google's cross-domain linker. */
  engineOrigin?: string;
}

export interface AnalyticsFrame {
  /** Removes the frame. Its tags may still send what they have queued. */
  close(): void;
  /** Removes the frame, and lets nothing more be sent or stored. */
  revoke(): void;
}

/** Without `allow-same-origin`, the frame can read neither this page nor the site's cookies and storage. */
function createSandbox(src: string): HTMLIFrameElement {
  const element = document.createElement('iframe');
  element.setAttribute('sandbox', 'allow-scripts');
  // The referrer would be this page's whole URL.
  element.referrerPolicy = 'no-referrer';
  element.hidden = true;
  element.src = src;
  return element;
}

/** Runs the services' tags in a sandboxed frame, and reports this page view and the site's events to them. */
export function openFrame({ ids, storage, engineOrigin }: FrameSetup): AnalyticsFrame {
  const element = createSandbox(frameUrl(Boolean(engineOrigin)));
  const listeners = new AbortController();
  const { signal } = listeners;
  // The channel queues messages until the frame has its port, so an early event is not lost.
  const { port1: port, port2: framePort } = new MessageChannel();
  const post = (message: PageMessage): void => port.postMessage(message);
  const requestLinker = (): void => {
    if (engineOrigin) post({ type: 'decorate', url: engineOrigin });
  };
  const receiveLinker = engineOrigin ? startLinker(engineOrigin, requestLinker, signal) : undefined;
  let started = false;

  function start(): void {
    const message: StartMessage = { ids, view: currentPageView(), stored: readProviderStorage(storage) };
    // A sandboxed frame has an opaque origin, which only "*" matches.
    element.contentWindow?.postMessage(message, '*', [framePort]);
    started = true;
  }

  function close(): void {
    listeners.abort();
    port.close();
    element.remove();
  }

  function revoke(): void {
    if (!started) return close();
    listeners.abort();
    port.onmessage = ({ data }: MessageEvent<FrameMessage>) => {
      if (data.type === 'stopped') close();
    };
    post({ type: 'stop' });
  }

  port.onmessage = ({ data }: MessageEvent<FrameMessage>) => {
    if (data.type === 'cookie') writeProviderCookie(storage, data.cookie);
    if (data.type === 'local') writeProviderItem(storage, data.key, data.value);
    if (data.type === 'tagLoaded') requestLinker();
    if (data.type === 'decorated') receiveLinker?.(data.linker);
  };

  const reportFocus = (): void => post({ type: 'focus', stored: readProviderStorage(storage) });
  if (document.hasFocus()) reportFocus();
  addEventListener('focus', reportFocus, { signal });
  addEventListener('blur', () => post({ type: 'blur' }), { signal });
  addEventListener(SITE_EVENT, (event) => post({ type: 'event', name: (event as CustomEvent<SiteEvent>).detail }), {
    signal,
  });

  element.addEventListener('load', start, { once: true, signal });
  document.body.append(element);
  return { close, revoke };
}
