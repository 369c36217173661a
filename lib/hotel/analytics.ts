import { analyticsContent, type AnalyticsSettings } from '@/lib/model/content-types/analytics';
import { find } from '@/lib/source/content';

export type ServiceId = 'googleAnalytics' | 'tagManager' | 'metrica' | 'plausible';

export interface AnalyticsService {
  name: string;
  /** What the analytics frame's security policy must allow. */
  hosts: string[];
  /**
   * The cookies that it may set on this site, with their lifetimes in days. One that sets any needs consent.
   * A name that ends in `*` stands for all names with that prefix.
   */
  cookies: Record<string, number>;
  /** The keys that it may write to local storage, in the same notation. */
  localKeys: string[];
}

const GOOGLE = {
  hosts: ['https://*.googletagmanager.com', 'https://*.google-analytics.com', 'https://*.google.com'],
  cookies: { _ga: 730, '_ga_*': 730 },
  localKeys: [],
};

const SERVICES: Record<ServiceId, AnalyticsService> = {
  googleAnalytics: { name: 'Google Analytics', ...GOOGLE },
  tagManager: { name: 'Google Tag Manager', ...GOOGLE },
  metrica: {
    name: 'Yandex Metrica',
    hosts: [
      ...['ru', 'com', 'com.tr', 'by', 'kz', 'az', 'uz'].map((tld) => `https://mc.yandex.${tld}`),
      'https://yastatic.net',
    ],
    cookies: { '_ym_*': 365 },
    localKeys: ['_ym*'],
  },
  plausible: { name: 'Plausible', hosts: ['https://plausible.io'], cookies: {}, localKeys: [] },
};

export const CONSENT_COOKIE = { name: 'consent', days: 182 };

/** The analytics services that the hotel has set up. */
export function getAnalyticsServices(): (AnalyticsService & { key: ServiceId; id: string })[] {
  const ids: Partial<AnalyticsSettings> = find(analyticsContent) ?? {};
  return (Object.keys(SERVICES) as ServiceId[]).flatMap((key) =>
    ids[key] ? { ...SERVICES[key], key, id: String(ids[key]) } : [],
  );
}

export function needsConsent({ cookies }: AnalyticsService): boolean {
  return Object.keys(cookies).length > 0;
}

/** The outside hosts that the analytics frame may reach. None when the hotel uses no service. */
export function analyticsHosts(): string[] {
  if (getAnalyticsServices().length === 0) return [];
  const others = find(analyticsContent)?.otherHosts.map((url) => new URL(url).origin) ?? [];
  return [...new Set([...getAnalyticsServices().flatMap(({ hosts }) => hosts), ...others])];
}
