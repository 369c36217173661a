// axe cannot see a picture, so these tests read the contrast from screenshots of the chalet design.
import { cpSync, rmSync } from 'node:fs';
import { wcagLuminance } from 'culori';
import sharp from 'sharp';
import { copyProject, mustRun, serve } from '../support/project';
import { editorOf } from '../support/scratch-site';
import { foldersOf, NO_SETTINGS } from '../support/sites';
import { expect, ready, test } from '../support/test';
import { TEST_PICTURES, paintJpeg, type TestPicture } from '../support/test-pictures';

/** A build has two heroes, for winter and for summer. */
const BUILDS: [TestPicture, TestPicture][] = [
  ['white', 'black'],
  ['busy', 'halves'],
  ['sunny', 'night'],
];
const BRIGHT = ['white', 'busy', 'halves', 'sunny'];
/** Mostly other screens than those that the build measures. */
const SCREENS = [
  [360, 740],
  [700, 1000],
  [1024, 700],
  [1280, 640],
  [1680, 1000],
];
const TEXTS = 'body > header :is(a, summary):not(.button), .part-title :is(p, h1, .h1, h2, a)';

const words = (text: string) => ({ de: text });
const photo = (name: string) => ({ src: `test/${name}.jpg`, alt: words(name) });

async function writeHotel(folder: string, [winter, summer]: TestPicture[]) {
  rmSync(folder, { recursive: true, force: true });
  cpSync('e2e/fixtures/tiny', folder, { recursive: true });
  const site = editorOf(folder);
  for (const name of TEST_PICTURES) site.write(`content/photos/test/${name}.jpg`, await paintJpeg(name));
  site.set('content/site.json', 'languages', ['de', 'ar']);
  site.set('content/site.json', 'missingTranslations', 'use-default');
  site.set('content/site.json', 'map', undefined);
  site.set('content/site.json', 'pictures', { hero: photo(winter), banners: { rooms: photo(winter) } });
  site.set('content/site.json', 'pictures.banner', photo(summer));
  const title = words('Ein langer Sommer auf der Alm, hoch über dem Tal');
  site.write('content/summer.json', JSON.stringify({ from: '06-01', until: '09-30', hero: photo(summer), title }));
  for (const name of [winter, summer]) {
    const closing = { type: 'closing', id: 'end', photo: photo(name), label: words('Bis April'), title };
    const page = { title: words('Wellness und Bad'), summary: words(name), banner: photo(name), blocks: [closing] };
    site.write(`content/pages/${name}.json`, JSON.stringify(page));
  }
}

async function screenshotPixels(page) {
  const { data, info } = await sharp(await page.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return ({ x, y, width, height }) => {
    const pixels = [];
    for (let row = Math.max(0, Math.ceil(y)); row < Math.min(info.height, y + height); row += 2) {
      for (let column = Math.max(0, Math.ceil(x)); column < Math.min(info.width, x + width); column += 2) {
        const offset = (row * info.width + column) * 3;
        pixels.push([...data.subarray(offset, offset + 3)]);
      }
    }
    return pixels;
  };
}

const luminance = ([r, g, b]) => wcagLuminance({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 }) + 0.05;

/** Runs in the page. The colour and the box of each line of text in view. */
function listLines(selector: string) {
  return [...document.querySelectorAll(selector)].flatMap((element) => {
    if (!element.checkVisibility({ visibilityProperty: true })) return [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const lines = [];
    while (walker.nextNode()) {
      const { parentElement, textContent } = walker.currentNode;
      if (!textContent.trim() || parentElement.closest('.visually-hidden')) continue;
      const range = new Range();
      range.selectNode(walker.currentNode);
      const colour = getComputedStyle(parentElement).color.match(/\d+/g).map(Number);
      for (const { x, y, width, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const box = { x, y: y + height * 0.15, width, height: height * 0.7 };
        if (y >= 0 && y + height < innerHeight) lines.push({ text: textContent, colour, box });
      }
    }
    return lines;
  });
}

async function expectReadable(page, place: string) {
  const lines = await page.evaluate(listLines, TEXTS);
  expect(lines.length, place).toBeGreaterThan(1);
  const pixelsIn = await screenshotPixels(page);
  for (const { text, colour, box } of lines) {
    const ratios = pixelsIn(box).map((pixel) => luminance(pixel) / luminance(colour));
    const least = ratios.reduce((lowest, ratio) => Math.min(lowest, Math.max(ratio, 1 / ratio)), 21);
    expect.soft(least, `"${text}" on ${place}`).toBeGreaterThanOrEqual(4.5);
  }
}

/** The hero's mean brightness with its shades, bar and panel, as a share of that of the bare picture. */
async function keptBrightness(page) {
  const box = await page.locator('.part-hero:visible .part-media').boundingBox();
  async function measure() {
    const values = (await screenshotPixels(page))(box).flat();
    return values.reduce((sum, value) => sum + value, 0) / values.length;
  }
  const treated = await measure();
  const style = await page.addStyleTag({ content: '.part-caption,.part-media::before{opacity:0}' });
  const bare = await measure();
  await style.evaluate((element) => element.remove());
  return treated / bare;
}

// The tests share one copy of the project.
test.describe.configure({ mode: 'default' });
let project: string;
test.beforeAll(() => {
  project = copyProject('text-on-pictures');
});

for (const pictures of BUILDS) {
  test(`text is readable on ${pictures.join(' and ')} pictures, and a bright hero stays bright`, async ({ page }) => {
    test.setTimeout(10 * 60_000);
    const folder = `${project}/.cache/hotel`;
    const settings = { ...NO_SETTINGS, ...foldersOf(folder), OUT_DIR: `${folder}/out` };
    await writeHotel(folder, pictures);
    mustRun(project, 'npx next build', settings);
    const server = await serve(project, 'npm start', settings);
    await page.emulateMedia({ reducedMotion: 'reduce' });

    async function show(href: string) {
      await page.goto(server.url + href);
      await ready(page);
      await page.addStyleTag({
        content: '*{-webkit-text-fill-color:transparent;text-decoration:none!important}form,.chip{opacity:0}',
      });
    }
    async function check(place: string) {
      await page.evaluate(() => {
        const shown = [...document.querySelectorAll<HTMLImageElement>('.part-media img')].filter((image) => {
          const { top, bottom } = image.getBoundingClientRect();
          return bottom > 0 && top < innerHeight;
        });
        return Promise.all([document.fonts.ready, ...shown.map((image) => image.decode())]);
      });
      await expectReadable(page, place);
    }

    try {
      for (const [index, [width, height]] of SCREENS.entries()) {
        await page.setViewportSize({ width, height });
        const language = index % 2 ? 'ar' : 'de';
        for (const [position, name] of pictures.entries()) {
          const screen = `${name} at ${width} px in ${language}`;
          await show(`/${language}`);
          await page
            .locator('html')
            .evaluate((root, season) => (root.dataset.season = season), ['winter', 'summer'][position]);
          await check(`the hero, ${screen}`);
          if (BRIGHT.includes(name)) expect.soft(await keptBrightness(page), screen).toBeGreaterThanOrEqual(0.85);

          await show(`/${language}/${position === 0 ? 'room' : 'room/cabin'}`);
          await check(`a low banner, ${screen}`);

          await show(`/${language}/${name}`);
          await check(`a banner, ${screen}`);
          await page.locator('#end').evaluate((section) => scrollBy(0, section.getBoundingClientRect().top - 72));
          await expect(page.locator('html')).toHaveAttribute('data-solid-header');
          await check(`the closing block, ${screen}`);
        }
      }
    } finally {
      await server.stop();
    }
  });
}
