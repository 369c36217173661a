import { readPage } from './read-page';
import { linkToLine } from './text-fragment';

const read = (body: string, options = {}) =>
  readPage(
    `<meta name="description" content="About it"><main id="main"><h1>Spa</h1>${body}</main><footer>Imprint</footer>`,
    {
      href: '/en/spa',
      locale: 'en',
      ...options,
    },
  );

test('each heading starts a section, with its label, its anchor and the heading above it', () => {
  const sections = read(`
    <section id="welcome"><p>Warm <strong>water</strong> &amp; tea. Come on 1. May.</p></section>
    <section id="baths"><p class="label">Baths</p><h2>Under the dome</h2>
      <ul><li id="_R_1_"><h3>Hamam</h3><p>Marble.</p></li></ul><p>Towels are free.</p>
      <details id="question-age"><summary>From what age?</summary><p>Sixteen.</p></details>
    </section>`);
  expect(sections).toMatchObject([
    { href: '/en/spa#welcome', title: 'Spa', text: 'Warm water & tea.\nCome on 1. May.' },
    { href: '/en/spa#baths', title: 'Under the dome', label: 'Baths', text: 'Towels are free.' },
    { href: '/en/spa#baths', title: 'Hamam', within: 'Under the dome', text: 'Marble.' },
    { href: '/en/spa#question-age', title: 'From what age?', page: 'Spa', text: 'Sixteen.' },
  ]);
});

test('hours and prices stay with their names, and a table’s cells with their columns', () => {
  const [{ text }] = read(`
    <dl><div><dt>Sauna<span class="small">From 16</span></dt><dd><bdi>14:00–22:00</bdi></dd></div></dl>
    <table><thead><tr><td></td><th>Day</th></tr></thead><tbody><tr><th>Skis</th><td>$30</td></tr></tbody></table>`);
  expect(text.split('\n')).toEqual(['Sauna\tFrom 16\t14:00–22:00', 'Day', 'Skis\t$30\vDay']);
});

test('controls and what a guest does not see are left out, and the page is still found by its name', () => {
  const sections = read(`
    <nav>Home</nav><form><label>Name</label></form><a class="button">Book</a><div class="no-print"><h2>Other rooms</h2></div>
    <p hidden>Gone</p><p class="visually-hidden">Slide 1</p><p data-no-search="">Comment</p><script>secret()</script>`);
  expect(sections).toEqual([{ href: '/en/spa', page: 'Spa', title: 'Spa', text: '', description: 'About it' }]);
});

test('a heading without text is found, unless it only groups others', () => {
  const sections = read('<section><h2>Webcam</h2></section><section><h2>Group</h2><h3>Item</h3><p>Text</p></section>');
  expect(sections.map(({ title }) => title)).toEqual(['Spa', 'Webcam', 'Item']);
});

test('dated text keeps its days, and so does a season that guests cannot choose', () => {
  const summer = { from: '06-01', until: '09-30' };
  const body = `
    <p hidden data-show-on="[{&quot;until&quot;:&quot;2027-01-15&quot;}]">Closed</p>
    <div data-only-in="winter"><p>Snow</p></div><div data-only-in="summer"><p>Lake</p></div>`;
  expect(read(body, { fixedSummer: summer })).toMatchObject([
    { text: 'Closed', shownOn: [{ until: '2027-01-15' }] },
    { text: 'Snow', hiddenOn: [summer] },
    { text: 'Lake', shownOn: [summer] },
  ]);
  expect(read(body)[1].text).toBe('Snow\nLake');
});

test('a link to a short line has its neighbour, and the line’s punctuation stays text', () => {
  const section = { href: '/en/spa#hours', page: 'Spa', title: 'Hours', text: 'Check-in, A&B\t14:00\vDaily\nLast' };
  expect(linkToLine(section, 0)).toBe('/en/spa#hours:~:text=Check%2Din%2C%20A%26B,-14%3A00');
  expect(linkToLine(section, 1)).toBe('/en/spa#hours:~:text=14%3A00-,Last');
});
