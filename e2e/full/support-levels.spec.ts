import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'node-html-parser';
import { exportedPath, readPage } from '../support/pages';
import { tooNewInScripts } from '../support/support-levels/scripts';
import { tooNewInStyles } from '../support/support-levels/styles';
import { expect, test } from '../support/test';

/** Built-ins that a supported browser lacks, and why the scripts may name them all the same. */
const HARMLESS_IN_SCRIPTS = {
  'React tests for them first': [
    ...['navigation', 'Navigation.currentEntry', 'Navigation.navigate', 'Navigation.transition'],
    ...['.getState()', 'Navigator.connection', 'setImmediate'],
  ],
  'React catches the error and goes on without a view transition': ['.startViewTransition()', '.skipTransition()'],
  'Next brings a polyfill': ['URL.canParse'],
  'the date field catches the error and leaves the click to the browser': ['.showPicker()'],
  'without it, pictures below the first screen load sooner, and a text may gain a line with its font': [
    '.checkVisibility()',
  ],
  'a library’s own method has the same name': ['.createContext()', '.run()', '.getMetadata()', '.isValid()'],
};

/** CSS that a supported browser ignores, and what its guest gets. */
const HARMLESS_IN_STYLES = {
  'a touch screen has no cursor': [
    'cursor: default',
    'cursor: not-allowed',
    'cursor: pointer',
    'cursor: progress',
    'cursor: zoom-in',
    'resize',
  ],
  'only touch screens need it': ['-webkit-tap-highlight-color', '-webkit-touch-callout', 'text-size-adjust'],
  'Safari has no forced colours': ['@media forced-colors', 'forced-color-adjust'],
  'the browser’s own way of printing': ['@page', 'break-after: avoid', 'print-color-adjust: exact'],
  'the browser’s own selection, line breaks and bounce': [':selection', 'text-wrap', 'overscroll-behavior'],
  'a slider’s pictures load sooner, and a page is laid out in one go': [
    'content-visibility',
    'contain-intrinsic-height',
  ],
  'a search result leads to its section, and not to the very line': [':target-text'],
  'a browser without scroll anchoring has no anchor to lose': ['overflow-anchor'],
  'a meal’s hours drop to the next line sooner': ['flex: min-content'],
  'the browser’s calendar, if opened before the scripts arrive, may have to be opened again': [':open'],
  '::-webkit-scrollbar does the same': ['scrollbar-width'],
  'it works in a grid; the data is for other layouts': ['align-content: start', 'place-items: start'],
  'the phone and e-mail address in place of a form whose scripts never arrive, and the fade between pages': [
    '@media scripting',
  ],
};

function exported(extension: string, except: string[] = []): string[] {
  return readdirSync(exportedPath(''), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(extension) && !except.includes(path.basename(file)))
    .map((file) => readFileSync(exportedPath(file), 'utf8'));
}

function inline(selector: string, read: (element) => string): string[] {
  return [...new Set(exported('.html').flatMap((html) => parse(html).querySelectorAll(selector).map(read)))];
}

const beyond = (harmless: object, found: Map<string, string>) =>
  Object.fromEntries([...found].filter(([name]) => !Object.values(harmless).flat().includes(name)));

test('the scripts, inline ones too, need nothing that a supported browser lacks', () => {
  // No supported browser runs the polyfills that are marked `nomodule`.
  const legacy = readPage('/tr').querySelectorAll('script[nomodule]');
  // The worker runs on the host.
  const unseen = ['not-found-worker.js', ...legacy.map((script) => path.basename(script.getAttribute('src')))];
  const files = exported('.js', unseen);
  const inPages = inline(
    'script:not([src], [type$=json], [type=speculationrules], #page-payload)',
    (script) => script.rawText,
  );
  expect(Math.min(files.length, inPages.length)).toBeGreaterThan(0);
  expect(beyond(HARMLESS_IN_SCRIPTS, tooNewInScripts([...files, ...inPages]))).toEqual({});
});

test('the styles, inline ones too, need nothing that a supported browser lacks', () => {
  const files = exported('.css');
  // Each page's own rules are taken from those files.
  const inPages = inline('style:not(#critical-css, #theme-css), [style]', (element) =>
    element.tagName === 'STYLE' ? element.rawText : `*{${element.getAttribute('style')}}`,
  );
  expect(files.length).toBeGreaterThan(0);
  expect(beyond(HARMLESS_IN_STYLES, tooNewInStyles([...files, ...inPages]))).toEqual({});
});

test('the check of scripts knows new syntax, globals, statics and methods', () => {
  const code =
    'class A { static {} }; /(?<=a)b/; new CompressionStream(); Object.groupBy(a); a.toSorted(); a.at(1); Intl.Segmenter';
  const names = ['static block', 'lookbehind', 'CompressionStream', 'Object.groupBy', '.toSorted()', 'Intl.Segmenter'];
  expect([...tooNewInScripts([code]).keys()]).toEqual(names);
  expect(() => tooNewInScripts(['/a/v'])).toThrow('Invalid regular expression flag');
});

test('the check of styles knows new rules, properties and values, and their fallbacks', () => {
  const bare = '@container (width>1px){a{b{color:color-mix(in srgb,red,blue);height:1dvh;grid-template-rows:subgrid}}}';
  const names = ['@container', 'nesting', 'color-mix()', 'dvh', 'grid-template-rows: subgrid', 'mask-image'];
  expect([...tooNewInStyles([bare, 'a{mask-image:none}']).keys()]).toEqual(names);
  expect(tooNewInStyles(['a{height:1vh;height:1dvh;-webkit-mask-image:none;mask-image:none}']).size).toBe(0);
});
