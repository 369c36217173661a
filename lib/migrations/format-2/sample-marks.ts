import type { Draft } from './draft';

const MARKDOWN_ENTRY = /^content\/(documents\/(sustainability|cookie_policy|kvkk)\/|blog\/[^/]+\/index\.)[\w-]+\.md$/;
const FRONT_MATTER = /^\s*---[ \t]*\n((?:[^]*?\n)?)---[ \t]*(?:\n|$)/;
const SAMPLE_COMMENT = /^\s*<!--\s*sample\b[\s:]*([^]*?)-->[ \t]*\n*/i;
const SAMPLE_KEY = /^sample:[ \t]*\w*/m;

function convertSampleMark(markdown: string): string {
  const [frontMatter = '', yaml = ''] = FRONT_MATTER.exec(markdown) ?? [];
  const body = markdown.slice(frontMatter.length);
  const [comment, writtenNote = ''] = SAMPLE_COMMENT.exec(body) ?? [];
  if (!comment) return markdown;

  const note = writtenNote.replace(/\s+/g, ' ').trim();
  const mark = note ? `sample: true # ${note}` : 'sample: true';
  const newYaml = SAMPLE_KEY.test(yaml) ? yaml.replace(SAMPLE_KEY, () => mark) : `${yaml}${mark}\n`;
  return `---\n${newYaml}---\n\n${body.slice(comment.length)}`;
}

/** Format 2 also took an opening <!-- sample --> as the sample mark. Format 3 only has `sample: true`. */
export function convertSampleMarks(draft: Draft): void {
  for (const file of draft.listFiles(MARKDOWN_ENTRY)) {
    draft.texts.set(file, convertSampleMark(draft.readText(file) ?? ''));
  }
}
