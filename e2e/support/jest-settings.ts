import { TextDecoder, TextEncoder } from 'node:util';
import { foldersOf, NO_SETTINGS, RESORT } from './sites';

// A Jest test reads the resort with no settings, whatever the project's own content and .env contain.
Object.assign(process.env, NO_SETTINGS, foldersOf(RESORT));

// The content reader needs these, and jsdom has none.
Object.assign(globalThis, { TextDecoder, TextEncoder });
