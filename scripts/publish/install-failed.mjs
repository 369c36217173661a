// The workflows run this when `npm ci` fails, so that staff are not left waiting.
import process from 'node:process';
import { postStatus } from './status.mjs';

await postStatus(process.env, 'failure', 'build');
process.exitCode = 1;
