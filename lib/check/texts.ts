import type { Locale } from '@/i18n/locales';
import { photoKey } from '@/lib/model/photo-names';
import { nearest, problem, type Problem } from '@/lib/model/problems';
import { fileOf, type Entry } from '@/lib/parse/entries';
import { siteLinkResolver } from '@/lib/parse/link-targets';
import { parseText, type Surroundings } from '@/lib/parse/markdown-parse';
import { guessPhoto, listPublicPaths } from './media';
import { reportGap, type Scope } from './scope';

function getParseContext({ content, facts }: Scope, { kind }: Entry, file: string, language: Locale): Surroundings {
  // Only the names of these placeholders matter for the check, not their values.
  const own = ['hotelAddress', ...(kind.placeholders?.facts ?? [])];
  return {
    file,
    language,
    facts: { ...facts, ...Object.fromEntries(own.map((name) => [name, name])) },
    inserts: Object.fromEntries((kind.placeholders?.blocks ?? []).map((name) => [name, () => ({ kind: 'rule' })])),
    siteLink: siteLinkResolver(content, language),
    findPhoto: (src) => (content.pictures.has(photoKey(src)) ? { src } : undefined),
  };
}

/** Adds what the parser cannot know: the photo or file that was meant, or that a title belongs in the front matter. */
function withAdvice({ content }: Scope, { id }: Entry, diagnostic: Problem): Problem {
  const name = String(diagnostic.arguments.name);
  if (diagnostic.code === 'noPhoto') return problem('noPhoto', diagnostic, { name, guess: guessPhoto(content, name) });
  if (diagnostic.code === 'deadLink') {
    const href = String(diagnostic.arguments.href);
    const guess = nearest(href.replace(/^\/?public\//, '/'), listPublicPaths(content));
    return problem('deadLink', diagnostic, { href, guess });
  }
  return diagnostic.code === 'noTitle' && id ? problem('noFrontMatterTitle', diagnostic) : diagnostic;
}

function checkText(scope: Scope, entry: Entry, language: Locale): void {
  const text = entry.texts.get(language);
  if (!text) return reportGap(scope, { file: fileOf(entry.kind, entry.id, language) }, language, []);
  // A text whose front matter is broken cannot be separated from it.
  const own = entry.problems.filter(({ file }) => file === text.file);
  if (own.some(({ code }) => ['frontMatter', 'frontMatterFence', 'tooDeep'].includes(code))) return;
  const { problems, warnings } = parseText(text.body, getParseContext(scope, entry, text.file, language), text.title);
  scope.add({ errors: problems.map((diagnostic) => withAdvice(scope, entry, diagnostic)), warnings });
}

/** Checks every Markdown text in every language. */
export function checkTexts(scope: Scope): void {
  for (const entry of scope.content.entries.filter(({ kind }) => kind.file.includes('{lang}'))) {
    for (const language of scope.content.languages) checkText(scope, entry, language);
  }
}
