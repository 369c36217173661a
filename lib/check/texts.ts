import type { Locale } from '@/i18n/locales';
import { photoKey } from '@/lib/model/photo-names';
import { nearest, problem, type Problem } from '@/lib/model/problems';
import { fileOf, type Entry } from '@/lib/parse/entries';
import { siteLinkResolver } from '@/lib/parse/link-targets';
import { parseText, type Surroundings } from '@/lib/parse/markdown-parse';
import { guessPhoto } from './media';
import { reportGap, type Found, type Scope } from './scope';

function surroundingsOf({ content, facts }: Scope, { kind }: Entry, file: string, language: Locale): Surroundings {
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

/** Adds what the parser cannot know: the photo or file that was meant, and that a post's title is one of its facts. */
function withAdvice({ content }: Scope, { id }: Entry, found: Problem): Problem {
  const name = String(found.arguments.name);
  if (found.code === 'noPhoto') return problem('noPhoto', found, { name, guess: guessPhoto(content, name) });
  if (found.code === 'deadLink') {
    const href = String(found.arguments.href);
    const files = content.snapshot.files.flatMap((file) => /^public(\/.*)/.exec(file)?.[1] ?? []);
    return problem('deadLink', found, { href, guess: nearest(href.replace(/^\/?public\//, '/'), files) });
  }
  return found.code === 'noTitle' && id ? problem('noTitleFact', found) : found;
}

/** Every Markdown text, in all languages. */
export function checkTexts(scope: Scope): Found[] {
  const { content } = scope;
  return content.entries
    .filter(({ kind }) => kind.file.includes('{lang}'))
    .flatMap((entry) => {
      return content.languages.map((language): Found => {
        const text = entry.texts.get(language);
        if (!text) return reportGap(content, { file: fileOf(entry.kind, entry.id, language) }, language, []);
        const own = entry.problems.filter(({ file }) => file === text.file);
        if (own.some(({ code }) => ['frontMatter', 'frontMatterFence', 'tooDeep'].includes(code))) return {};
        const around = surroundingsOf(scope, entry, text.file, language);
        const { problems, warnings } = parseText(text.body, around, text.title);
        return { errors: problems.map((found) => withAdvice(scope, entry, found)), warnings };
      });
    });
}
