import { formatOf } from '@/lib/migrations/detect-format';
import { FACT_NAMES, collectFacts, type Facts } from '@/lib/model/facts';
import { eventsContent } from '@/lib/model/content-types/events';
import { hotelContent } from '@/lib/model/content-types/hotel';
import { LIMITS } from '@/lib/model/limits';
import { createDiagnostic, mergeDiagnostics, type Diagnostics, type Diagnostic } from '@/lib/model/diagnostics';
import { FORMAT_VERSION, SITE_FILE, type Snapshot } from '@/lib/model/snapshot';
import { isRecord } from '@/lib/model/values';
import { parseJson } from '@/lib/parse/json-source';
import { readContent, type ReadContent } from '@/lib/parse/read-content';
import { checkAddedLanguages } from './added-languages';
import { checkCopiedTexts } from './copied-texts';
import { checkDependants, checkFields } from './fields';
import { checkFileNames } from './file-names';
import { checkFormerUrls } from './former-urls';
import { checkLinks } from './links';
import { checkLira } from './lira';
import { checkListLimits } from './list-limits';
import { locate } from './locate';
import { checkMedia } from './media';
import { checkMessages } from './messages';
import { checkBookingUrl, checkEmailKeys } from './overrides';
import { checkPassages, listPassages, type CanDraw } from './passages';
import { checkRates } from './rates';
import { checkSeasons } from './seasons';
import { checkSlugs } from './slugs';
import type { CheckContext } from './context';
import { checkTexts } from './texts';
import { checkUnlinkedPages } from './unlinked-pages';

export interface CheckOptions {
  /** The BOOKING_URL setting. */
  bookingUrl?: string;
  /** The three EmailJS settings. */
  emailKeys?: object;
  now?: Date;
  /** Without it, fonts are not checked. */
  fonts?(content: ReadContent): CanDraw;
}

export interface Inspection extends Diagnostics {
  content: ReadContent;
  /** Adds line numbers to further diagnostics, and sorts them. */
  locate(diagnostics: Diagnostic[]): Diagnostic[];
}

const EMPTY_SNAPSHOT: Snapshot = { texts: new Map(), undecodable: new Map(), files: [], diagnostics: [] };

/** The codes which say that a file exists but was not read. */
const NOT_OPENED = ['unreadableFile', 'tooLarge'];
/** The codes which say that a whole file cannot be read. */
const UNREADABLE = ['missingFile', 'misnamedFile', 'notUtf8', ...NOT_OPENED];

/**
 * The error for content in an older or newer format, which cannot be read at all. Content that does not show its
 * format is read as the current one, and the schema of site.json then asks for "formatVersion".
 */
function findFormatError(snapshot: Snapshot): Diagnostic | undefined {
  const version = formatOf(snapshot) ?? FORMAT_VERSION;
  if (version === FORMAT_VERSION) return undefined;
  const code = version < FORMAT_VERSION ? 'olderFormat' : 'newerFormat';
  return createDiagnostic(code, { file: SITE_FILE, path: ['formatVersion'] }, { version, known: FORMAT_VERSION });
}

/** While a file that provides facts has errors, all facts count as given, so that no placeholder is reported too. */
function getFactsForChecks(content: ReadContent): Facts {
  const hasErrors = content.entries.some(
    ({ contentType, data }) => !data && [hotelContent.name, eventsContent.name].includes(contentType.name),
  );
  if (!hasErrors && content.find(hotelContent)) return collectFacts(content);
  return Object.fromEntries(FACT_NAMES.map((name) => [name, name])) as Facts;
}

/** Drops the diagnostics that only follow from a file being unreadable or having a syntax error. */
function withoutFollowUps(snapshot: Snapshot, diagnostics: Diagnostic[], errors: Diagnostic[]): Diagnostic[] {
  const hasError = (file: string, codes: string[]): boolean =>
    errors.some((error) => error.file === file && codes.includes(error.code));
  const isUnparsable = (file: string): boolean =>
    file.endsWith('.json') && !isRecord(parseJson(file, snapshot.texts.get(file) ?? '{}').value);
  const filesWithErrors = new Set(errors.map(({ file }) => file));
  const brokenFiles = new Set([...filesWithErrors].filter((file) => hasError(file, UNREADABLE) || isUnparsable(file)));

  return diagnostics.filter(({ code, file, path, line }) => {
    if (code === 'missingFile' && hasError(file, NOT_OPENED)) return false;
    const isSyntaxError = Boolean(line) && !path?.length;
    return !brokenFiles.has(file) || UNREADABLE.includes(code) || isSyntaxError;
  });
}

function runChecks(content: ReadContent, { emailKeys, fonts }: CheckOptions): Diagnostics {
  const results: Partial<Diagnostics>[] = [{ errors: [...content.snapshot.diagnostics] }];
  const context: CheckContext = {
    content,
    facts: getFactsForChecks(content),
    error: (...diagnostic) => results.push({ errors: [createDiagnostic(...diagnostic)] }),
    warn: (...diagnostic) => results.push({ warnings: [createDiagnostic(...diagnostic)] }),
    add: (diagnostics) => results.push(diagnostics),
  };
  const passages = listPassages(content);
  checkFileNames(context);
  for (const entry of content.entries) checkFields(context, entry);
  checkDependants(context);
  checkLinks(context);
  checkSlugs(context);
  checkSeasons(context);
  checkUnlinkedPages(context);
  checkListLimits(context);
  checkRates(context);
  checkLira(context);
  checkMessages(context);
  checkAddedLanguages(context);
  checkTexts(context);
  checkMedia(context);
  checkFormerUrls(context);
  checkPassages(context, passages, fonts?.(content));
  checkCopiedTexts(context, passages);
  checkBookingUrl(context);
  if (emailKeys) checkEmailKeys(context, emailKeys);
  return mergeDiagnostics(results);
}

/** The content as `checkSnapshot` reads it. Files in another format count as none. */
export function readCheckedContent(snapshot: Snapshot, { bookingUrl, now }: CheckOptions): ReadContent {
  return readContent(findFormatError(snapshot) ? EMPTY_SNAPSHOT : snapshot, bookingUrl, now);
}

/** Finds every error and warning in a hotel's files. It is pure, and also runs in the browser. */
export function checkSnapshot(snapshot: Snapshot, options: CheckOptions = {}): Inspection {
  const formatError = findFormatError(snapshot);
  const content = readCheckedContent(snapshot, options);
  const found = formatError ? { errors: [formatError], warnings: [] } : runChecks(content, options);
  const errors = locate(snapshot, found.errors, LIMITS.diagnostics);
  return {
    errors: formatError ? errors : withoutFollowUps(snapshot, errors, errors),
    warnings: withoutFollowUps(snapshot, locate(snapshot, found.warnings, LIMITS.diagnostics), errors),
    content,
    locate: (diagnostics) => locate(snapshot, diagnostics),
  };
}
