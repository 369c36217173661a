import { measuringKind, type Measuring } from '@/lib/model/kinds/measuring';
import { find } from '@/lib/source/content';

export type ServiceId = 'googleAnalytics' | 'tagManager' | 'metrica' | 'plausible';

export interface Service {
  name: string;
  /** What the security policy must admit. */
  hosts: string[];
  /** The cookies that it sets on this site, with their lifetimes in days. One that sets any needs consent. */
  cookies: Record<string, number>;
}

const GOOGLE = {
  hosts: ['https://*.googletagmanager.com', 'https://*.google-analytics.com', 'https://*.google.com'],
  cookies: { _ga: 730, '_ga_*': 730, '_gcl_*': 90 },
};

const SERVICES: Record<ServiceId, Service> = {
  googleAnalytics: { name: 'Google Analytics', ...GOOGLE },
  tagManager: { name: 'Google Tag Manager', ...GOOGLE },
  metrica: {
    name: 'Yandex Metrica',
    hosts: [
      ...['ru', 'com', 'com.tr', 'by', 'kz', 'az', 'uz'].map((end) => `https://mc.yandex.${end}`),
      'https://yastatic.net',
    ],
    cookies: { '_ym_*': 365 },
  },
  plausible: { name: 'Plausible', hosts: ['https://plausible.io'], cookies: {} },
};

export const CONSENT_COOKIE = { name: 'consent', days: 182 };

/** The services that the hotel measures with. */
export function getServices(): (Service & { key: ServiceId; id: string })[] {
  const ids: Partial<Measuring> = find(measuringKind) ?? {};
  return (Object.keys(SERVICES) as ServiceId[]).flatMap((key) =>
    ids[key] ? { ...SERVICES[key], key, id: String(ids[key]) } : [],
  );
}

export function needsConsent({ cookies }: Service): boolean {
  return Object.keys(cookies).length > 0;
}

export function measuringHosts(): string[] {
  const others = find(measuringKind)?.otherHosts.map((url) => new URL(url).origin) ?? [];
  return [...new Set([...getServices().flatMap(({ hosts }) => hosts), ...others])];
}
