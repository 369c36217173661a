import { CONTENT_TYPES } from '@/lib/model/content-types';
import { toJsonSchema } from './json-schema';

/** The JSON Schemas that text editors read, as the texts of their files. */
export function editorSchemas(): Map<string, string> {
  return new Map(
    CONTENT_TYPES.filter(({ file }) => file.endsWith('.json')).map(({ name, schema }) => [
      `content/schemas/${name}.schema.json`,
      // VS Code reads these two keys, and then accepts what the site accepts.
      `${JSON.stringify({ ...toJsonSchema(schema), allowComments: true, allowTrailingCommas: true }, null, 2)}\n`,
    ]),
  );
}
