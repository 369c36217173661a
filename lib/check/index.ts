import type { Locale } from '@/i18n/locales';
import { FACT_NAMES, factsOf, type Facts } from '@/lib/model/facts';
import { eventsKind } from '@/lib/model/kinds/events';
import { hotelKind } from '@/lib/model/kinds/hotel';
import { LIMITS } from '@/lib/model/limits';
import type { Findings, Problem } from '@/lib/model/problems';
import type { Snapshot } from '@/lib/model/snapshot';
import { isRecord } from '@/lib/model/values';
import { findFormatError } from '@/lib/parse/format-error';
import { parseJson } from '@/lib/parse/json-source';
import { readContent, type ReadContent } from '@/lib/parse/read-content';
import { checkAddedLanguages } from './added-languages';
import { checkCopiedTexts } from './copied-texts';
import { checkDependants, checkFields } from './fields';
import { checkFileNames } from './file-names';
import { checkFormerAddresses } from './former-addresses';
import { checkLinks } from './links';
import { checkListLimits } from './list-limits';
import { locate } from './locate';
import { checkMedia } from './media';
import { checkMessages } from './messages';
import { checkOverrides } from './overrides';
import { checkCharacters, checkComments, passagesOf } from './passages';
import type { Found } from './scope';
import { checkTexts } from './texts';
import { checkUnlinkedPages } from './unlinked-pages';

export interface CheckOptions {
  /** The BOOKING_URL setting. */
  bookingUrl?: string;
  /** The three EmailJS settings. */
  emailKeys?: object;
  now?: Date;
  /** Returns a function that tells whether the site's fonts have a character. Without it, fonts are not checked. */
  fonts?(content: ReadContent): (character: string, language?: Locale) => boolean;
}

export interface Inspection extends Findings {
  content: ReadContent;
  /** Adds line numbers to further diagnostics, and sorts them. */
  locate(problems: Problem[]): Problem[];
}

const CHECKS = [
  checkFields,
  checkDependants,
  checkLinks,
  checkUnlinkedPages,
  checkListLimits,
  checkMessages,
  checkAddedLanguages,
  checkTexts,
  checkMedia,
  checkFormerAddresses,
];

const EMPTY_SNAPSHOT: Snapshot = { texts: new Map(), undecodable: new Map(), files: [], problems: [] };

/** The codes which say that a file exists but was not read. */
const NOT_OPENED = ['unreadableFile', 'tooLarge'];
/** The codes which say that a whole file cannot be read. */
const UNREADABLE = ['missingFile', 'misnamedFile', 'notUtf8', ...NOT_OPENED];

/**
 * While a file that provides facts has errors, every fact counts as given, so that its placeholders are not reported
 * too.
 */
function getFactsForChecks(content: ReadContent): Facts {
  const hasErrors = content.entries.some(
    ({ kind, data }) => !data && [hotelKind.name, eventsKind.name].includes(kind.name),
  );
  if (!hasErrors && content.find(hotelKind)) return factsOf(content);
  return Object.fromEntries(FACT_NAMES.map((name) => [name, name])) as Facts;
}

/** Drops the diagnostics that only follow from a file being unreadable or having a syntax error. */
function withoutFollowUps(snapshot: Snapshot, diagnostics: Problem[], errors: Problem[]): Problem[] {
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

/** Finds every error and warning in a hotel's files. It is pure, and also runs in the browser. */
export function checkSnapshot(snapshot: Snapshot, options: CheckOptions = {}): Inspection {
  const { bookingUrl, emailKeys, now, fonts = () => () => true } = options;
  const locateInSnapshot = (diagnostics: Problem[]): Problem[] => locate(snapshot, diagnostics);
  const formatError = findFormatError(snapshot);
  if (formatError) {
    const content = readContent(EMPTY_SNAPSHOT, bookingUrl, now);
    return { errors: locateInSnapshot([formatError]), warnings: [], content, locate: locateInSnapshot };
  }

  const content = readContent(snapshot, bookingUrl, now);
  const scope = { content, facts: getFactsForChecks(content) };
  const passages = passagesOf(content);
  const results: Found[] = [
    { errors: [...snapshot.problems] },
    checkFileNames(scope),
    ...CHECKS.flatMap((check) => check(scope)),
    { warnings: [...checkCharacters(passages, fonts(content)), ...checkComments(passages)] },
    { warnings: [...checkCopiedTexts(content, passages), ...checkOverrides(content, emailKeys)] },
  ];
  const collect = (level: keyof Findings): Problem[] =>
    locate(
      snapshot,
      results.flatMap((result) => result[level] ?? []),
      LIMITS.problems,
    );
  const errors = collect('errors');
  return {
    errors: withoutFollowUps(snapshot, errors, errors),
    warnings: withoutFollowUps(snapshot, collect('warnings'), errors),
    content,
    locate: locateInSnapshot,
  };
}
