import { acceptedCategory, run, show } from 'vanilla-cookieconsent';
import styles from './consent.module.css';
import { startTracking, type ServiceIds } from './trackers';

export interface Consent {
  ids: ServiceIds;
  cookie: { name: string; days: number };
  title: string;
  text: string;
  accept: string;
  refuse: string;
  settings: string;
  policy: { text: string; href: string };
}

const CATEGORY = 'measuring';
const THEIR_STORAGE = /^_(ga|gcl|ym)/;

/** The library takes its texts as HTML. */
function html(tag: string, properties: Partial<HTMLAnchorElement>): string {
  return Object.assign(document.createElement(tag), properties).outerHTML;
}

/** Another list of services is another question. */
function revisionOf(ids: ServiceIds): number {
  return [...Object.keys(ids).join()].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
}

export function askForConsent({ ids, cookie, title, text, accept, refuse, policy }: Consent): Promise<void> {
  const root = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: `night no-print ${styles.consent}` }),
  );
  const { lang } = document.documentElement;
  const words = (textContent: string): string => html('span', { textContent });
  const follow = (): void => {
    if (acceptedCategory(CATEGORY)) startTracking(ids);
  };
  return run({
    root,
    hideFromBots: false,
    revision: revisionOf(ids),
    cookie: { name: cookie.name, expiresAfterDays: cookie.days },
    categories: { [CATEGORY]: { autoClear: { cookies: [{ name: THEIR_STORAGE }], reloadPage: true } } },
    onConsent: follow,
    onChange() {
      follow();
      if (acceptedCategory(CATEGORY)) return;
      // Only a new page is rid of a script that already runs.
      location.reload();
      for (const key of Object.keys(localStorage).filter((name) => THEIR_STORAGE.test(name)))
        localStorage.removeItem(key);
    },
    language: {
      default: lang,
      translations: {
        [lang]: {
          consentModal: {
            title: words(title),
            description: `${words(text)} ${html('a', { className: 'text-link', href: policy.href, textContent: policy.text })}`,
            acceptAllBtn: words(accept),
            acceptNecessaryBtn: words(refuse),
          },
          preferencesModal: { sections: [] },
        },
      },
    },
  });
}

export function askAgain(): void {
  show(true);
}
