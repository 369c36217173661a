import type { Locale } from '@/i18n/locales';
import { photoKey } from '@/lib/model/photo-names';
import { nearest, problem, type Problem } from '@/lib/model/problems';
import { fileOf, type Entry } from '@/lib/parse/entries';
import { siteLinkResolver } from '@/lib/parse/link-targets';
import { parseText, type Surroundings } from '@/lib/parse/markdown-parse';
import { guessPhoto } from './media';
import { reportGap, type Found, type Scope } from './scope';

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

/**
 * Adds what the parser cannot know: the photo or file that was meant, and that a post's title is in its front matter.
 */
function withAdvice({ content }: Scope, { id }: Entry, diagnostic: Problem): Problem {
  const name = String(diagnostic.arguments.name);
  if (diagnostic.code === 'noPhoto') return problem('noPhoto', diagnostic, { name, guess: guessPhoto(content, name) });
  if (diagnostic.code === 'deadLink') {
    const href = String(diagnostic.arguments.href);
    const files = content.snapshot.files.flatMap((file) => /^public(\/.*)/.exec(file)?.[1] ?? []);
    return problem('deadLink', diagnostic, { href, guess: nearest(href.replace(/^\/?public\//, '/'), files) });
  }
  return diagnostic.code === 'noTitle' && id ? problem('noFrontMatterTitle', diagnostic) : diagnostic;
}

/** Checks every Markdown text in every language. */
export function checkTexts(scope: Scope): Found[] {
  const { content } = scope;
  return content.entries
    .filter(({ kind }) => kind.file.includes('{lang}'))
    .flatMap((entry) => {
      return content.languages.map((language): Found => {
        const text = entry.texts.get(language);
        if (!text) return reportGap(content, { file: fileOf(entry.kind, entry.id, language) }, language, []);
        // A text whose front matter is broken cannot be separated from it.
        const own = entry.problems.filter(({ file }) => file === text.file);
        if (own.some(({ code }) => ['frontMatter', 'frontMatterFence', 'tooDeep'].includes(code))) return {};
        const context = getParseContext(scope, entry, text.file, language);
        const { problems, warnings } = parseText(text.body, context, text.title);
        return { errors: problems.map((diagnostic) => withAdvice(scope, entry, diagnostic)), warnings };
      });
    });
}
