// npm run record-release: adds this release's hashes to releases/, by which later ones know a clone of it.
import { writeFileSync } from 'node:fs';
import { readRelease } from './release.mjs';

const { version, record } = readRelease('.');
writeFileSync(`scripts/upgrade/releases/${version}.json`, record, { flag: 'wx' });
