import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { diagnosticToString } from '@/lib/source/errors';
import { checkEnvFiles } from './env-files';

function told(name: string, contents: string | Buffer) {
  const dir = mkdtempSync(path.join(tmpdir(), 'env-'));
  writeFileSync(path.join(dir, name), contents);
  const { errors, warnings } = checkEnvFiles(dir);
  rmSync(dir, { recursive: true });
  return [...errors.map((error) => `Error ${diagnosticToString(error)}`), ...warnings.map(diagnosticToString)];
}

test('the example is right, also with a byte-order mark, CRLF and another program’s variable', () => {
  const text = `\uFEFF${readFileSync('.env.example', 'utf8')}AWS_PROFILE=hotel\n`;
  expect(told('.env', text.replaceAll('\n', '\r\n'))).toEqual([]);
});

test.each([
  ['.env', Buffer.from('\uFEFFSITE_NOINDEX=1', 'utf16le'), /^Error[^]*UTF-16[^]*Save it as UTF-8/],
  ['.env.txt', 'SITE_NOINDEX=1', /^Error[^]*Rename it ".env"/],
  ['.env', '\nSITE_NO_INDEX=1', /line 2\n[^]*Did you mean "SITE_NOINDEX"/],
  ['.env.local', 'site_url=https://hotel.example', /Did you mean "SITE_URL"/],
  ['.env', 'EMAILJS_PUBLIC_KEY=a', /Did you mean "NEXT_PUBLIC_EMAILJS_PUBLIC_KEY"/],
])('a setting that would be lost in %s is told (%#)', (name, contents, expected) => {
  expect(told(name, contents)).toEqual([expect.stringMatching(expected)]);
});
