// Every request and reply here is checked against the host's published API description.
import { build } from 'esbuild';
import { AUTHOR, DATE, GitServer, hashBlob, refuse } from '@/e2e/support/git-api/servers';
import { APP_BUILD } from '@/scripts/editor/bundle';
import { fixedCredentials } from '../../account/credentials';
import { HostError } from '../host';
import { connectHost } from '.';

// As in the bundle, Gitbeaker runs without these packages.
jest.mock('rate-limiter-flexible', () => jest.requireActual('./unused-packages'));
jest.mock('picomatch-browser', () => jest.requireActual('./unused-packages'));
jest.mock('object-inspect', () => jest.requireActual('./unused-packages'));

const ROOM = 'content/rooms/suite.json';
const SNOW = 'content/snow.json';
const PHOTO = 'public/photos/Düğün #1 & 50%+.jpg';
const EVERY_BYTE = Buffer.from(Array.from({ length: 70_000 }, (_, index) => index % 256));
const FILES = { [ROOM]: '{"price":100}', [SNOW]: '{"depth":85}', [PHOTO]: EVERY_BYTE, 'README.md': 'Hello' };

/** The request that moves the branch. */
const LAST_WRITE = { github: 'PATCH /git/refs/{ref}', gitlab: 'POST /repository/commits' };

let server;
let host;

async function start(backend, files = FILES, branch = undefined) {
  server = new GitServer(backend, files, branch);
  jest.spyOn(globalThis, 'fetch').mockImplementation(server.fetch);
  host = await connectHost(server.repository, fixedCredentials('token'));
}

const toEntries = (files) => Object.entries(files).map(([path, bytes]) => ({ path, sha: hashBlob(bytes) }));
const makeTexts = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`content/posts/${index}.md`, `Grüße ${index}`]));
const listRoutes = () => server.requests.map(({ route }) => route);
const readHead = (path) => server.head.tree.get(path)?.toString();

async function expectToRead(files, commitId = server.head.id) {
  const blobs = await host.readFiles(commitId, toEntries(files));
  const read = await Promise.all(blobs.map(async (blob) => Buffer.from(await blob.arrayBuffer()).toString('hex')));
  expect(read).toEqual(Object.values(files).map((bytes) => Buffer.from(bytes).toString('hex')));
}

async function expectFailure(promise, reason) {
  await expect(promise).rejects.toBeInstanceOf(HostError);
  await expect(promise).rejects.toMatchObject({ reason });
}

/** A request against the present head. */
function requestFor(changes) {
  return {
    baseId: server.head.id,
    baseShas: new Map([...server.head.tree].map(([path, bytes]) => [path, hashBlob(bytes)])),
    message: 'Update room "Süit"',
    changes: Object.entries(changes).map(([path, bytes]) => ({
      path,
      content: bytes === undefined ? undefined : new Blob([bytes]),
    })),
  };
}

function pushBefore(route, changes) {
  server.intercept = (request) => {
    if (request.route === route) server.push(changes);
  };
}

function answerInTurn(...responses) {
  server.intercept = () => responses.shift();
}

/** Lets fake time pass until the promise has settled. Reading a body takes real turns of the event loop. */
async function passTime(promise, step = 1000) {
  let isSettled = false;
  Promise.allSettled([promise]).then(() => (isSettled = true));
  for (;;) {
    for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate);
    if (isSettled) return promise;
    jest.advanceTimersByTime(step);
  }
}

const fakeTime = () => jest.useFakeTimers({ now: 0, doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask'] });
const listSeconds = () => server.requests.map(({ time }) => time / 1000);

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  expect(server?.violations ?? []).toEqual([]);
});

describe.each(['github', 'gitlab'])('%s', (backend) => {
  beforeEach(() => start(backend));

  test.each([true, false])('names the user, whose right to write is %s', async (canWrite) => {
    server.canPush = canWrite;
    expect(await host.getUser()).toEqual({ name: AUTHOR, canWrite });
  });

  test.each(['main', 'site/live', 'raw', 'kış#1'])('reads and moves the branch %s', async (branch) => {
    await start(backend, FILES, branch);
    expect(await host.getHead()).toBe(server.head.id);
    const id = await host.commit(requestFor({ [ROOM]: 'new' }));
    expect(await host.getHead()).toBe(id);
  });

  test('lists the hotel’s files in the commit that is asked for, however many there are', async () => {
    const files = { ...makeTexts(250), 'messages/de.json': '{}', [PHOTO]: EVERY_BYTE };
    await start(backend, files);
    const { id } = server.head;
    server.push({ [ROOM]: 'later' });
    const listed = await host.listFiles(id);
    expect(listed).toHaveLength(252);
    expect(listed).toEqual(expect.arrayContaining(toEntries(files)));
  });

  test('reads bytes exactly, in the order asked, from an older commit', async () => {
    const files = {
      [PHOTO]: EVERY_BYTE,
      'content/windows.json': '\uFEFF{\r\n"name": "Karçam ⛷️"\r\n}',
      'content/latin.md': Buffer.from('Grüße', 'latin1'),
      'content/empty.md': '',
    };
    const id = server.push(files);
    server.push({ 'content/latin.md': 'later', 'content/windows.json': undefined });
    await expectToRead(files, id);
  });

  test('reports a missing file, and then stops reading', async () => {
    const photos = Array.from({ length: 60 }, (_, index) => ({ path: `public/${index}.jpg`, sha: hashBlob('none') }));
    await expectFailure(host.readFiles(server.head.id, photos), 'notFound');
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect(server.requests.length).toBeLessThan(20);
  });

  test('lists the history a page at a time', async () => {
    const first = server.head.id;
    const ids = Array.from({ length: 24 }, (_, index) => server.push({ [ROOM]: `${index}` }, `Price ${index}`));
    const newest = server.push({ [SNOW]: '{}' });
    const pages = [await host.listCommits(ROOM, 1), await host.listCommits(ROOM, 2), await host.listCommits(ROOM, 3)];
    expect(server.requests).toHaveLength(3);
    expect(pages.map((page) => page.length)).toEqual([20, 5, 0]);
    expect(pages.flat().map(({ id }) => id)).toEqual([first, ...ids].reverse());
    expect(pages[0][0]).toEqual({ id: ids[23], parentId: ids[22], author: AUTHOR, date: DATE, message: 'Price 23' });
    expect(pages[1][4].parentId).toBeUndefined();
    expect((await host.listCommits('', 1))[0].id).toBe(newest);
    expect((await host.listCommits('content/rooms', 1))[0].id).toBe(ids[23]);
    expect(await host.listCommits('content/none.json', 1)).toEqual([]);
  });

  test('creates, updates and deletes files in one commit', async () => {
    const baseId = server.push({ 'README.md': 'A later commit than the files’ own' });
    const changes = { 'public/new.jpg': EVERY_BYTE, 'content/empty.md': '', [ROOM]: 'Süit\r\n', [PHOTO]: undefined };
    const id = await host.commit(requestFor(changes));
    expect(server.head).toMatchObject({ id, parent: { id: baseId }, message: 'Update room "Süit"' });
    expect(server.head.tree.get('public/new.jpg').equals(EVERY_BYTE)).toBe(true);
    expect([ROOM, 'content/empty.md', PHOTO, SNOW].map(readHead)).toEqual(['Süit\r\n', '', undefined, FILES[SNOW]]);
  });

  test('writes nothing if the branch moved before the commit', async () => {
    const request = requestFor({ [ROOM]: 'mine' });
    server.push({ [SNOW]: 'theirs' });
    await expectFailure(host.commit(request), 'conflict');
    expect(server.requests).toHaveLength(1);
  });

  test('does not commit if another file changed while the commit was prepared', async () => {
    pushBefore(backend === 'github' ? 'POST /git/blobs' : 'HEAD /repository/files/{file_path}', { [SNOW]: 'theirs' });
    await expectFailure(host.commit(requestFor({ [ROOM]: 'mine' })), 'conflict');
    expect(readHead(ROOM)).toBe(FILES[ROOM]);
  });

  test.each([
    ['updates a file that was just changed', ROOM, 'mine', 'theirs'],
    ['updates a file that was just deleted', ROOM, 'mine', undefined],
    ['deletes a file that was just changed', ROOM, undefined, 'theirs'],
    ['creates a file that was just created', 'content/new.json', 'mine', 'theirs'],
  ])('a commit that %s is a conflict', async (_name, path, mine, theirs) => {
    pushBefore(LAST_WRITE[backend], { [path]: theirs });
    await expect(host.commit(requestFor({ [path]: mine }))).rejects.toMatchObject({
      reason: 'conflict',
      cause: { cause: { status: backend === 'github' ? 422 : 400 } },
    });
    expect(readHead(path)).toBe(theirs);
  });

  test.each([
    [409, 'conflict'],
    [400, 'failed'],
    [422, 'failed'],
    [500, 'failed'],
  ])('status %i for a commit on a branch that has not moved is "%s", and is not repeated', async (status, reason) => {
    server.intercept = ({ route }) => (route === LAST_WRITE[backend] ? refuse(status, 'No') : undefined);
    await expectFailure(host.commit(requestFor({ [ROOM]: 'mine' })), reason);
    expect(listRoutes().filter((route) => route === LAST_WRITE[backend])).toHaveLength(1);
  });

  test('401 for a token that cannot be renewed signs the user out', async () => {
    server.token = 'another';
    await expectFailure(host.getHead(), 'signedOut');
    expect(server.requests).toHaveLength(1);
  });

  test('403 for a user who may only read is "forbidden"', async () => {
    server.canPush = false;
    await expectFailure(host.commit(requestFor({ [ROOM]: 'mine' })), 'forbidden');
  });

  test('a page in place of a reply is a failure of the host', async () => {
    answerInTurn(new Response('<h1>Sign in to the Wi-Fi</h1>', { headers: { 'Content-Type': 'text/html' } }));
    await expectFailure(host.getHead(), 'failed');
  });

  test('no connection, or one that is cut halfway, is "offline"', async () => {
    fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
    await expectFailure(host.getHead(), 'offline');
    answerInTurn(new Response(new ReadableStream({ pull: (stream) => stream.error(new TypeError('Cut')) })));
    await expectFailure(host.getHead(), 'offline');
  });

  describe('as time passes', () => {
    beforeEach(fakeTime);

    test('a reply that never begins, or never ends, is "offline"', async () => {
      fetch.mockImplementationOnce((_url, { signal }) => new Promise((_resolve, reject) => (signal.onabort = reject)));
      await expectFailure(passTime(host.getHead(), 10_000), 'offline');
      fetch.mockImplementationOnce(
        async (_url, { signal }) =>
          new Response(new ReadableStream({ start: (stream) => (signal.onabort = () => stream.error()) })),
      );
      await expectFailure(passTime(host.getHead(), 10_000), 'offline');
    });

    test.each(['7', new Date(7000).toUTCString()])('429 with Retry-After "%s" is waited out', async (retryAfter) => {
      answerInTurn(refuse(429, 'Retry later', { 'Retry-After': retryAfter }));
      expect(await passTime(host.getHead())).toBe(server.head.id);
      expect(listSeconds()).toEqual([0, 7]);
    });

    test('all requests wait for the longest limit', async () => {
      answerInTurn(...['3', '9', '5'].map((seconds) => refuse(429, 'Retry later', { 'Retry-After': seconds })));
      await passTime(Promise.all([host.getHead(), host.getHead(), host.getHead()]));
      expect(listSeconds()).toEqual([0, 0, 0, 9, 9, 9]);
    });

    test('a commit is sent again in full after 429', async () => {
      const refusals = [refuse(429, 'Retry later', { 'Retry-After': '2' })];
      server.intercept = ({ route }) => (route === LAST_WRITE[backend] ? refusals.shift() : undefined);
      await passTime(host.commit(requestFor({ [ROOM]: 'mine' })));
      expect(readHead(ROOM)).toBe('mine');
    });

    // GitLab does not let a page on another origin read Retry-After.
    test('429 without Retry-After is tried for over a minute', async () => {
      server.intercept = () => new Response('Retry later', { status: 429 });
      await expectFailure(passTime(host.getHead()), 'rateLimited');
      expect(listSeconds()).toEqual([0, 5, 25, 65]);
    });

    test('a long limit is reported at once, and nothing is sent until it ends', async () => {
      answerInTurn(refuse(429, 'Retry later', { 'Retry-After': '600' }));
      await expectFailure(host.getHead(), 'rateLimited');
      await expectFailure(host.getHead(), 'rateLimited');
      jest.advanceTimersByTime(600_000);
      await host.getHead();
      expect(listSeconds()).toEqual([0, 600]);
    });
  });
});

describe('only GitHub', () => {
  beforeEach(() => start('github'));

  test('a token that may only read cannot write, although its user may', async () => {
    server.intercept = ({ route }) => (route === 'POST /git/blobs' ? refuse(403, 'Not accessible') : undefined);
    expect((await host.getUser()).canWrite).toBe(false);
  });

  test('a user without a name is called by their login', async () => {
    answerInTurn(Response.json({ login: 'ayse', name: null }));
    expect((await host.getUser()).name).toBe('ayse');
  });

  test('an incomplete tree is refused', async () => {
    answerInTurn(Response.json({ tree: [], truncated: true }));
    await expectFailure(host.listFiles(server.head.id), 'failed');
  });

  test('the browser’s cache is bypassed, and no User-Agent is set', async () => {
    await host.getHead();
    expect(fetch.mock.calls[0][1].cache).toBe('no-cache');
    expect(server.requests[0].headers.has('User-Agent')).toBe(false);
  });

  test.each([
    ['API rate limit exceeded', { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': '12' }, 12],
    ['You have exceeded a secondary rate limit', { 'Retry-After': '30' }, 30],
    ['You have exceeded a secondary rate limit', { 'X-RateLimit-Remaining': '4000', 'X-RateLimit-Reset': '900' }, 60],
  ])('403 "%s" with %j is waited out', async (message, headers, seconds) => {
    fakeTime();
    answerInTurn(refuse(403, message, headers));
    await passTime(host.getHead());
    expect(listSeconds()).toEqual([0, seconds]);
  });
});

describe('only GitLab', () => {
  beforeEach(() => start('gitlab'));

  test('80 text files are listed and read with a handful of requests', async () => {
    const texts = makeTexts(80);
    server.push(texts);
    await host.listFiles(await host.getHead());
    await expectToRead(texts);
    expect(server.requests).toHaveLength(6);
  });

  test('only a text that is not UTF-8 is read by itself', async () => {
    const files = { [ROOM]: '\uFEFFGrüße\r\n', 'content/latin.md': Buffer.from('Grüße', 'latin1') };
    server.push(files);
    await expectToRead(files);
    expect(server.requests.map(({ params }) => params.file_path)).toEqual([undefined, 'content/latin.md']);
  });

  test('files are read one by one if GraphQL refuses the query', async () => {
    answerInTurn(Response.json({ errors: [{ message: 'Query has complexity of 346, which exceeds max complexity' }] }));
    await expectToRead({ [ROOM]: FILES[ROOM], [SNOW]: FILES[SNOW] });
  });

  test('a commit names each file’s own last commit, and downloads no file', async () => {
    const first = server.head.id;
    const second = server.push({ [ROOM]: 'second' });
    server.push({ [SNOW]: 'third' });
    await host.commit(requestFor({ [ROOM]: 'mine', [PHOTO]: undefined }));
    expect(server.requests.at(-1).body.actions.map((action) => action.last_commit_id)).toEqual([second, first]);
    expect(listRoutes().filter((route) => route.startsWith('GET /repository/files'))).toEqual([]);
  });

  test('the files of a commit that was just made are known without a request', async () => {
    const id = await host.commit(requestFor({ [ROOM]: 'mine', [PHOTO]: undefined, 'content/new.json': '{}' }));
    const requestCount = server.requests.length;
    expect(await host.listFiles(id)).toEqual(toEntries(Object.fromEntries(server.head.tree)));
    expect(server.requests).toHaveLength(requestCount);
  });

  test('a colleague’s commit that came just before ours is listed too', async () => {
    pushBefore(LAST_WRITE.gitlab, { [SNOW]: 'theirs' });
    const id = await host.commit(requestFor({ [ROOM]: 'mine' }));
    expect(await host.listFiles(id)).toContainEqual({ path: SNOW, sha: hashBlob('theirs') });
  });

  test('a file is still guarded if the header with its last commit is missing', async () => {
    server.intercept = ({ route }) => {
      if (route === LAST_WRITE.gitlab) server.push({ [ROOM]: 'theirs' });
      return route.startsWith('HEAD') ? new Response() : undefined;
    };
    await expectFailure(host.commit(requestFor({ [ROOM]: 'mine' })), 'conflict');
    expect(readHead(ROOM)).toBe('theirs');
  });
});

test.each(['github', 'gitlab'])('the client for %s is under 70 KB', async (backend) => {
  const entryPoints = [`editor/repository/hosts/${backend}.ts`];
  const { outputFiles } = await build({ ...APP_BUILD, entryPoints, outdir: 'unwritten', write: false });
  expect(outputFiles.find(({ path }) => path.endsWith('.js')).contents.length).toBeLessThan(70_000);
});
