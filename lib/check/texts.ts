import { photoKey } from '@/lib/model/photo-names';
import { problem, type Problem } from '@/lib/model/problems';
import { findPath, routesOf } from '@/lib/model/routes';
import { fileOf, type Entry } from '@/lib/parse/entries';
import { parseText, type Surroundings } from '@/lib/parse/markdown-parse';
import { guessPhoto } from './media';
import { reportGap, type Found, type Scope } from './scope';

function surroundingsOf({ content, facts }: Scope, { kind }: Entry): Omit<Surroundings, 'file' | 'language'> {
  const routes = routesOf(content);
  // An entry with mistakes has no page yet, and a link to it is no further mistake.
  const waiting = content.entries.flatMap(({ kind: { pages = {} }, id, data }) =>
    data ? [] : Object.values(pages).map(({ path }) => path.replace('{id}', id)),
  );
  const own = ['hotelAddress', ...(kind.placeholders?.facts ?? [])];
  return {
    facts: { ...facts, ...Object.fromEntries(own.map((name) => [name, name])) },
    inserts: Object.fromEntries((kind.placeholders?.blocks ?? []).map((name) => [name, () => ({ kind: 'rule' })])),
    pageLink: (path) => (waiting.includes(path) ? path : findPath(routes, path)),
    findPhoto: (src) => (content.pictures.has(photoKey(src)) ? { src } : undefined),
  };
}

/** Adds what the parser cannot know: the photo that was meant, and that a post's title is one of its facts. */
function withAdvice({ content }: Scope, { id }: Entry, found: Problem): Problem {
  const name = String(found.arguments.name);
  if (found.code === 'noPhoto') return problem('noPhoto', found, { name, guess: guessPhoto(content, name) });
  return found.code === 'noTitle' && id && !content.snapshot.origins ? problem('noTitleFact', found) : found;
}

/** Every Markdown text, in all languages. */
export function checkTexts(scope: Scope): Found[] {
  const { content } = scope;
  return content.entries
    .filter(({ kind }) => kind.file.includes('{lang}'))
    .flatMap((entry) => {
      const around = surroundingsOf(scope, entry);
      return content.languages.map((language): Found => {
        const text = entry.texts.get(language);
        if (!text) return reportGap(content, { file: fileOf(entry.kind, entry.id, language) }, language, []);
        const own = entry.problems.filter(({ file }) => file === text.file);
        if (own.some(({ code }) => ['frontMatter', 'frontMatterFence', 'tooDeep'].includes(code))) return {};
        const { problems, warnings } = parseText(text.body, { ...around, file: text.file, language }, text.title);
        return { errors: problems.map((found) => withAdvice(scope, entry, found)), warnings };
      });
    });
}
