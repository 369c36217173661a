import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Locale } from '@/i18n/locales';
import { untranslatedWords } from '@/lib/check/added-languages';
import { checkMessage, droppedSlots, slotsOf } from '@/lib/check/icu';
import { setJsonValue } from '@/lib/json/edit';
import { factsOf } from '@/lib/model/facts';
import { INTERFACE_WORDS } from '@/lib/model/message-keys';
import { nearest, problem, type Problem } from '@/lib/model/problems';
import { SITE_FILE, messagesFile } from '@/lib/model/snapshot';
import { isRecord } from '@/lib/model/values';
import { cleanText } from '@/lib/parse/clean-text';
import { parseJson } from '@/lib/parse/json-source';
import { forgetContent, getContent } from '@/lib/source/content';
import { ProblemError } from '@/lib/source/errors';
import { diskPath } from '@/lib/source/folders';
import { inWords } from '@/lib/source/in-words';

function refuse(problems: Problem[]): void {
  if (problems.length > 0) throw new ProblemError(problems.map((found) => inWords(found)));
}

function assertLanguage(language: Locale): void {
  const { languages } = getContent();
  if (languages.includes(language)) return;
  const cause = `The site’s languages are ${languages.join(', ')}.`;
  throw new ProblemError([{ file: SITE_FILE, cause, fix: 'Add yours to "languages", and name it: npm run words fr' }]);
}

/** Writes the missing words as a flat list, which any translator or translation tool can work through. */
export function handOut(language: Locale, file: string): string {
  assertLanguage(language);
  const words = untranslatedWords(getContent(), language);
  if (words.length === 0) return `No interface text is missing in ${language}.`;
  const takeBack = `npm run words ${language} ${file}`;
  if (existsSync(file)) {
    const cause = 'This file is there already, and may hold a translator’s work.';
    throw new ProblemError([{ file, cause, fix: `Take it in with "${takeBack}", or delete it.` }]);
  }
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(words), null, 2)}\n`);
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories.join(', ');
  return `Wrote ${words.length} texts to ${file}. Translate what follows each colon.
Keep {placeholders} and <tags> as they are. This language’s plurals have the forms: ${forms}.
Then run: ${takeBack}`;
}

function checkTranslation(language: Locale, file: string, key: string, text: unknown): Problem[] {
  const [place, english] = [{ file, path: [key] }, INTERFACE_WORDS.get(key)];
  if (!english) return [problem('unknownMessage', place, { key, guess: nearest(key, INTERFACE_WORDS.keys()) })];
  if (typeof text !== 'string') return [problem('notAText', place, { value: text })];
  if (!text.trim()) return [problem('emptyText', place)];
  const errors = checkMessage(text, language, place, factsOf(getContent()), slotsOf(english));
  return errors.length > 0 ? errors : droppedSlots(english, text, place);
}

/** Puts a translated list into the language's messages, leaving the rest of that file as it is. All or nothing. */
export function takeIn(language: Locale, file: string): string {
  assertLanguage(language);
  if (!existsSync(file)) throw new ProblemError([{ file, cause: 'There is no such file.', fix: 'Check its name.' }]);
  const [source, name] = [cleanText(readFileSync(file, 'utf8')), messagesFile(language)];
  if (source.includes('\uFFFD')) refuse([problem('notText', { file })]);
  const { snapshot } = getContent();
  if (snapshot.undecodable.has(name)) refuse([problem('notText', { file: name })]);
  const before = snapshot.texts.get(name) ?? '{}\n';
  const { value, problems } = parseJson(file, source);
  refuse([...problems, ...parseJson(name, before).problems]);
  if (!isRecord(value)) refuse([problem('noKeys', { file })]);

  const words = Object.entries(value as object);
  refuse(words.flatMap(([key, text]) => checkTranslation(language, file, key, text)));
  const after = words.reduce((json, [key, text]) => setJsonValue(json, key.split('.'), text), before);
  mkdirSync(path.dirname(diskPath(name)), { recursive: true });
  writeFileSync(diskPath(name), after);
  forgetContent();
  const missing = untranslatedWords(getContent(), language).length;
  const rest = missing > 0 ? ` Missing or still in English: ${missing}. "npm run words ${language}" lists them.` : '';
  return `Put ${words.length} texts into ${name}. You can delete ${file}.${rest}`;
}
