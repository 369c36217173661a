// The other tests prove something only if the mock refuses what an API description does not allow.
import { createMockFetch } from '@/e2e/support/git-api/mock';

const ENTRY = { path: 'a.json', mode: '100644', type: 'blob', sha: null };

function post(path, body, reply = { sha: 'abc' }) {
  return createMockFetch('github', () => reply)(`https://api.github.com/repos/hotel/site/${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
}

test('a described request is answered', async () => {
  expect((await post('git/trees', { tree: [ENTRY] })).ok).toBe(true);
});

test.each([
  ['has no operation', 'git/tree', { tree: [ENTRY] }],
  ['has no "force"', 'git/trees?force=true', { tree: [ENTRY] }],
  ['requires "tree"', 'git/trees', {}],
  ['for "tree"', 'git/trees', { tree: ENTRY }],
  ['has no "tree.name"', 'git/trees', { tree: [{ ...ENTRY, name: 'a' }] }],
  ['for "tree.mode"', 'git/trees', { tree: [{ ...ENTRY, mode: '644' }] }],
  ['for "tree.path"', 'git/trees', { tree: [{ ...ENTRY, path: null }] }],
])('a wrong request is refused: %s', async (message, path, body) => {
  await expect(post(path, body)).rejects.toThrow(message);
});

test('a reply with an invented field is refused', async () => {
  await expect(post('git/trees', { tree: [ENTRY] }, { id: 'abc' })).rejects.toThrow('has no such "id"');
});
