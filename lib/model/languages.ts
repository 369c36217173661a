import type { Content } from './content-type';

/** The published languages, the default first, and then those that are still being translated. */
export function allLanguages({ languages, draftLanguages }: Content): [string, ...string[]] {
  return [...languages, ...draftLanguages];
}

/** The content as if its draft languages were published, with the first language filling their gaps. */
export function withDraftLanguages<Read extends Content & { fallsBack: boolean }>(content: Read): Read {
  if (content.draftLanguages.length === 0) return content;
  return { ...content, languages: allLanguages(content), draftLanguages: [], fallsBack: true };
}
