import path from 'node:path';
import { isDayWithin } from '../format/days';
import { DiagnosticError, type FormattedDiagnostic } from './errors';
import { isUrl } from '../model/is-url';

export interface EmailKeys {
  serviceId: string;
  templateId: string;
  publicKey: string;
}

export interface Settings {
  /** An origin, with no trailing slash. */
  siteUrl?: string;
  /** May contain `{lang}`. */
  bookingUrl?: string;
  emailKeys?: EmailKeys;
  noindex: boolean;
  /** The date to build the site for, as YYYY-MM-DD, instead of today. */
  date?: string;
  /** What a build makes: static files, or a site for `next start`. */
  output: 'export' | 'server';
  /** Where `npm start` listens. */
  port: number;
  host: string;
  /** Absolute paths. */
  contentDir: string;
  messagesDir: string;
  cacheDir: string;
  outDir: string;
}

type Env = Record<string, string | undefined>;

/** A folder that the host keeps from one build to the next. */
function getDefaultCacheDir(env: Env): string {
  if (env.NETLIFY === 'true') return 'node_modules/.cache/site';
  // Cloudflare keeps npm's cache, but a framework's only if package.json names the framework, and a hotel's does not.
  if ((env.CF_PAGES || env.WORKERS_CI) && env.npm_config_cache) return `${env.npm_config_cache}/karcam-site`;
  return '.cache';
}

const EMAIL_NAMES = [
  'NEXT_PUBLIC_EMAILJS_SERVICE_ID',
  'NEXT_PUBLIC_EMAILJS_TEMPLATE_ID',
  'NEXT_PUBLIC_EMAILJS_PUBLIC_KEY',
] as const;

/** Every variable that the site reads. .env.example explains each. */
export const SETTING_NAMES = [
  'SITE_URL',
  'BOOKING_URL',
  ...EMAIL_NAMES,
  'SITE_NOINDEX',
  'SITE_DATE',
  'SITE_OUTPUT',
  'PORT',
  'LISTEN_HOST',
  'CONTENT_DIR',
  'MESSAGES_DIR',
  'CACHE_DIR',
  'OUT_DIR',
] as const;

type SettingName = (typeof SETTING_NAMES)[number];

function webUrl(text: string): URL | undefined {
  return /^https?:\/\/\S+$/i.test(text) && isUrl(text) ? new URL(text) : undefined;
}

interface Rule {
  isValid(value: string): boolean;
  fix: string;
}

const RULES: Partial<Record<SettingName, Rule>> = {
  SITE_URL: {
    isValid: (value) => webUrl(value)?.href.replace(/\/+$/, '') === (webUrl(value)?.origin ?? ''),
    fix: 'Write the site’s address with https:// and no path, such as https://www.hotel.example.',
  },
  BOOKING_URL: {
    isValid: (value) => Boolean(webUrl(value.replaceAll('{lang}', 'tr'))),
    fix: 'Write the booking engine’s address with https://, such as https://booking.example/{lang}.',
  },
  SITE_NOINDEX: {
    isValid: (value) => /^(0|1|true|false)$/i.test(value),
    fix: 'Write 1 to keep search engines out, or leave it empty.',
  },
  SITE_DATE: {
    isValid: (value) => isDayWithin(value, '2000-01-01'),
    fix: 'Write a day as year, month and day, such as 2027-03-01, or leave it empty for today.',
  },
  SITE_OUTPUT: {
    isValid: (value) => /^(export|server)$/.test(value),
    fix: 'Write "server", or leave it empty for static files.',
  },
  PORT: {
    isValid: (value) => /^\d+$/.test(value) && Number(value) <= 65535,
    fix: 'Write a number up to 65535, such as 3000.',
  },
};

function readSetting(env: Env, name: SettingName): string | undefined {
  return env[name]?.trim() || undefined;
}

/** Returns an error for each invalid setting. */
export function checkSettings(env: Env = process.env): FormattedDiagnostic[] {
  const hasAnyEmailKey = EMAIL_NAMES.some((name) => readSetting(env, name));
  return SETTING_NAMES.flatMap((name) => {
    const value = readSetting(env, name);
    const where = { file: '.env (or the environment)', place: name };
    if (!value && hasAnyEmailKey && EMAIL_NAMES.some((key) => key === name)) {
      return [{ ...where, cause: 'EmailJS needs three keys, and this one is empty.', fix: 'Set all three, or none.' }];
    }
    const rule = RULES[name];
    if (!value || !rule || rule.isValid(value)) return [];
    return [{ ...where, cause: `"${value}" cannot be used.`, fix: rule.fix }];
  });
}

/** Reads the settings; an empty one counts as unset. Throws a DiagnosticError when any is wrong. */
export function getSettings(env: Env = process.env): Settings {
  const diagnostics = checkSettings(env);
  if (diagnostics.length > 0) throw new DiagnosticError(diagnostics);

  const value = (name: SettingName): string | undefined => readSetting(env, name);
  const folder = (name: SettingName, defaultFolder: string): string =>
    path.resolve(/*turbopackIgnore: true*/ value(name) ?? defaultFolder);
  const [serviceId, templateId, publicKey] = EMAIL_NAMES.map(value);
  return {
    siteUrl: webUrl(value('SITE_URL') ?? '')?.origin,
    bookingUrl: value('BOOKING_URL'),
    emailKeys: serviceId && templateId && publicKey ? { serviceId, templateId, publicKey } : undefined,
    noindex: /^(1|true)$/i.test(value('SITE_NOINDEX') ?? ''),
    date: value('SITE_DATE'),
    output: value('SITE_OUTPUT') === 'server' ? 'server' : 'export',
    port: Number(value('PORT') ?? 3000),
    host: value('LISTEN_HOST') ?? '127.0.0.1',
    contentDir: folder('CONTENT_DIR', 'content'),
    messagesDir: folder('MESSAGES_DIR', 'messages'),
    cacheDir: folder('CACHE_DIR', getDefaultCacheDir(env)),
    outDir: folder('OUT_DIR', 'out'),
  };
}
