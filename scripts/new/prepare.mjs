// npm runs this before it packs the project, also when it installs it from a git URL. See lockfile.ts.
import { copyFileSync } from 'node:fs';

copyFileSync('package-lock.json', 'tested-lock.json');
