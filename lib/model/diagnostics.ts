import { distance } from 'fastest-levenshtein';
import type { ICUArgs } from 'use-intl';
import type catalogue from '@/i18n/diagnostics/en.json';

export type FieldPath = readonly (string | number)[];

export interface SourceLocation {
  file: string;
  /** The keys that lead to a value in JSON or front matter. */
  path?: FieldPath;
  line?: number;
}

type Codes = typeof catalogue.codes;
type Rules = typeof catalogue.rules;

export type DiagnosticCode = keyof Codes;

/** The name of a rule that a schema can report as its error. */
export type RuleName = keyof Rules;

export interface BrokenRule {
  rule: RuleName;
  params?: object;
}

/** Values that lib/check derives for a message, each with the argument that it is derived from. */
interface DerivedArguments {
  advice: 'rule';
  emptyTranslations: 'languages';
  firstKeys: 'keys';
  hasGuess: 'guess';
  hasHint: 'hint';
  hasMeant: 'meant';
  keyCount: 'keys';
  nameCount: 'names';
  placeholders: 'known';
  quotedNames: 'names';
  shownName: 'shown';
  valueType: 'value';
}

interface OptionalArguments {
  /** The known name that the written one is probably a typo for. */
  guess?: string;
  /** The field's description in its schema. */
  hint?: string;
  /** Whether the key is optional, so that deleting it is a fix. */
  canDelete?: boolean;
  /** The number that a badly written one probably means. */
  meant?: number;
  /** The arguments of a rule's message. */
  params?: object;
}

type KeyOfAny<Union> = Union extends unknown ? keyof Union : never;
type Placeholder<Message> = Message extends string ? KeyOfAny<ICUArgs<Message, { ICUArgument: unknown }>> : never;
type SourceArgument<Name> = Name extends keyof DerivedArguments ? DerivedArguments[Name] : Name;
type RequiredArgument<Message> = Exclude<SourceArgument<Placeholder<Message>>, keyof OptionalArguments> & string;

/** The last parameter of a function that reports a message. It is optional if the English has no placeholders. */
type MessageParameters<Message> = [RequiredArgument<Message>] extends [never]
  ? [values?: OptionalArguments]
  : [values: Record<RequiredArgument<Message>, unknown> & OptionalArguments];

export type RuleParameters<Name extends RuleName> = MessageParameters<Rules[Name]>;

/** An error or a warning about a hotel's files. Its messages are in i18n/diagnostics, under its code. */
export interface Diagnostic extends SourceLocation {
  code: DiagnosticCode;
  arguments: Record<string, unknown>;
}

export interface Diagnostics {
  /** Errors stop a build. */
  errors: Diagnostic[];
  warnings: Diagnostic[];
}

export function createDiagnostic<Code extends DiagnosticCode>(
  code: Code,
  { file, path, line }: SourceLocation,
  ...[values]: MessageParameters<Codes[Code]['cause' | 'fix']>
): Diagnostic {
  return { code, file, path, line, arguments: { ...values } };
}

export function mergeDiagnostics(results: Partial<Diagnostics>[]): Diagnostics {
  return {
    errors: results.flatMap(({ errors = [] }) => errors),
    warnings: results.flatMap(({ warnings = [] }) => warnings),
  };
}

export function formatPath(path: FieldPath = []): string {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`));
  return parts.join('').replace(/^\./, '');
}

const MAX_TYPOS = 3;

/** Finds the known word that the written one is probably a typo for. */
export function findClosestMatch(written: string, known: Iterable<string>): string | undefined {
  const allowed = Math.min(MAX_TYPOS, Math.ceil(written.length / 3));
  return [...known]
    .filter((word) => Math.abs(word.length - written.length) <= allowed)
    .map((word) => ({ word, typos: distance(written.toLowerCase(), word.toLowerCase()) }))
    .filter(({ typos }) => typos <= allowed)
    .sort((a, b) => a.typos - b.typos)[0]?.word;
}
