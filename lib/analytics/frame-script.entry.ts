// The inline script of the analytics frame. It waits for the page's first message, and then starts the providers' tags.
import { emulateStorage } from './frame-storage';
import { startTags } from './frame-tags';
import type { FrameMessage, PageMessage, StartMessage } from './protocol';

/** Google's linker decorates a link when the mouse goes down on it. */
function readLinker(url: string): string | null {
  const link = document.body.appendChild(document.createElement('a'));
  link.href = url;
  link.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
  link.remove();
  return new URL(link.href).searchParams.get('_gl');
}

/** Tags send what they have queued when their frame is removed. If the guest has withdrawn consent, that must be blocked. */
function blockRequests(): void {
  const policy = document.createElement('meta');
  policy.httpEquiv = 'Content-Security-Policy';
  policy.content = "default-src 'none'";
  document.head.append(policy);
}

function start({ ids, view, stored }: StartMessage, port: MessagePort): void {
  const post = (message: FrameMessage): void => port.postMessage(message);
  const updateStorage = emulateStorage(stored, post);

  document.title = view.title;
  Object.defineProperty(document, 'referrer', { value: view.referrer });
  // Tags count the time on a page while it has the focus, which a hidden frame never gets.
  let focused = false;
  document.hasFocus = () => focused;

  const track = startTags(ids, view, () => post({ type: 'tagLoaded' }));

  port.onmessage = ({ data }: MessageEvent<PageMessage>) => {
    if (data.type === 'event') {
      track(data.name);
    } else if (data.type === 'decorate') {
      post({ type: 'decorated', linker: readLinker(data.url) });
    } else if (data.type === 'stop') {
      blockRequests();
      post({ type: 'stopped' });
    } else {
      if (data.type === 'focus') updateStorage(data.stored);
      focused = data.type === 'focus';
      dispatchEvent(new Event(data.type));
    }
  };
}

function onStartMessage({ source, origin, data, ports: [port] }: MessageEvent<StartMessage>): void {
  const isFromSite = source === parent && origin === `${location.protocol}//${location.host}`;
  if (!isFromSite || !port) return;
  removeEventListener('message', onStartMessage);
  start(data, port);
}

// Outside a sandbox the tags would share the site's origin, and could read what the guest has stored.
const isSandboxed = window.origin === 'null';
if (isSandboxed) addEventListener('message', onStartMessage);
