import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { listFiles, writeAtomically } from './files';

jest.mock('node:fs/promises', () => {
  const real = jest.requireActual('node:fs/promises');
  return { ...real, writeFile: jest.fn(real.writeFile) };
});

test('a write that is cut short leaves nothing under the file’s name', async () => {
  const root = mkdtempSync(path.join(tmpdir(), 'cache-'));
  const file = path.join(root, 'photos/a.avif');
  jest.mocked(writeFile).mockImplementationOnce(async (draft) => {
    writeFileSync(String(draft), 'ha');
    throw new Error('interrupted');
  });
  await expect(writeAtomically(file, 'half')).rejects.toThrow('interrupted');
  expect(listFiles(path.dirname(file))).toEqual([]);
  await writeAtomically(file, 'whole');
  expect(readFileSync(file, 'utf8')).toBe('whole');
  rmSync(root, { recursive: true });
});
