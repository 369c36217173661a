/** @jest-environment jsdom */
const script = (responseStart, responseEnd, origin = location.origin) => ({
  name: `${origin}/_next/static/a.js`,
  responseStart,
  responseEnd,
});

async function load(connection, resources) {
  jest.resetModules();
  Object.assign(navigator, { connection });
  performance.getEntriesByType = () => resources;
  return (await import('./connection')).shouldSaveData;
}

test.each([
  ['data saving', { saveData: true, effectiveType: '4g' }, [], true],
  ['a line that the browser calls slow', { effectiveType: '3g' }, [], true],
  ['a script that trickled in', undefined, [script(600, 1400)], true],
  ['a script that came late, but at once', { effectiveType: '4g' }, [script(2000, 2050)], false],
  ['another host’s script', undefined, [script(0, 3000, 'https://other.example')], false],
])('%s', async (_, connection, resources, expected) => {
  expect((await load(connection, resources))()).toBe(expected);
});

test('a later slow file does not take away a film that plays', async () => {
  const resources = [];
  const shouldSaveData = await load(undefined, resources);
  shouldSaveData();
  resources.push(script(5000, 9000));
  expect(shouldSaveData()).toBe(false);
});
