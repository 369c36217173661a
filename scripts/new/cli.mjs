#!/usr/bin/env node
// Plain JavaScript, so that it runs straight from node_modules.
import console from 'node:console';
import process from 'node:process';
import { parseArgs } from 'node:util';
import { upgradeSite } from '../upgrade/load.mjs';
import { QUESTIONS } from './blank/questions.mjs';
import { newSite } from './new-site.mjs';

/** Each command takes one folder. `flags` maps a flag's name to its line of help, and `texts` does for those with a value. */
const COMMANDS = {
  new: {
    about: 'Lays out a fresh site, with the sample hotel, in a new or empty folder.',
    flags: { blank: 'Without the sample. Asks for what the following flags do not give' },
    texts: Object.fromEntries(Object.entries(QUESTIONS).map(([flag, { ask }]) => [flag, ask])),
    run: newSite,
  },
  upgrade: {
    about: 'Brings a site to this package’s release, and keeps all that is the hotel’s.',
    flags: {
      'dry-run': 'Lists what would change, and changes nothing',
      'overwrite-changed': 'Replaces product files that both you and the release changed',
      'keep-changed': 'Keeps those files as you have them',
      undo: 'Takes the last upgrade back',
    },
    run: upgradeSite,
  },
};

const USAGE = Object.entries(COMMANDS)
  .map(([name, { about, flags, texts = {} }]) => {
    const helps = [...Object.entries(flags), ...Object.entries(texts).map(([flag, help]) => [`${flag} …`, help])];
    const lines = helps.map(([flag, help]) => `  --${flag.padEnd(18)} ${help}`);
    return [`Usage: karcam-site ${name} <folder>`, `  ${about}`, ...lines].join('\n');
  })
  .join('\n\n');

/** @param {string[]} args */
function parse([name = '', ...args]) {
  if (!Object.hasOwn(COMMANDS, name)) throw new Error(USAGE);
  const { flags, texts = {}, run } = COMMANDS[name];
  const options = Object.fromEntries([
    ...Object.keys(flags).map((flag) => [flag, { type: 'boolean' }]),
    ...Object.keys(texts).map((flag) => [flag, { type: 'string' }]),
  ]);
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  const empty = given.find(({ name, value }) => Object.hasOwn(texts, name) && (value?.startsWith('--') ?? true));
  if (empty) throw new Error(`${empty.rawName} needs a value. Put a colour or a name between quotation marks.`);
  const wrong = given.find(({ name, value }) => !Object.hasOwn(texts, name) && (!Object.hasOwn(flags, name) || value));
  if (wrong) throw new Error(`"${name}" does not take ${args[wrong.index]}.\n\n${USAGE}`);
  if (positionals.length !== 1 || !positionals[0]) throw new Error(USAGE);
  return () => run(positionals[0], values);
}

const args = process.argv.slice(2);
try {
  if (args.includes('--help') || args.includes('-h')) console.log(USAGE);
  else await parse(args)();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
