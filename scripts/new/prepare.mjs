// npm runs this before it packs the project, also when it installs it from a git address.
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { PACKED_HISTORY, gitHistory } from '../upgrade/history.mjs';
import { TEMPLATE, UNPACKED } from '../upgrade/release.mjs';

mkdirSync(TEMPLATE, { recursive: true });
for (const [name, copy] of Object.entries(UNPACKED)) if (existsSync(name)) cpSync(name, copy);
writeFileSync(PACKED_HISTORY, JSON.stringify(gitHistory('.')));
