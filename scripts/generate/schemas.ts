// npm run schemas: writes the JSON Schemas that text editors read. Run it after changing a declaration.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { editorSchemas } from '@/lib/parse/editor-schemas';

rmSync('content/schemas', { recursive: true, force: true });
mkdirSync('content/schemas', { recursive: true });
for (const [file, text] of editorSchemas()) writeFileSync(file, text);
console.log('Wrote content/schemas.');
