import { expect } from '../test';
import type { Driver } from './driver';

/** Software rendering on a busy machine is slow. */
export const PATIENCE = { timeout: 60_000, intervals: [100] };

/** Runs in the page: the middle of an element that stands still and that nothing covers. */
async function aimAt(selector: string, text: string) {
  const element = [...document.querySelectorAll(selector)].find(
    (candidate) => candidate.getClientRects().length > 0 && candidate.textContent.includes(text),
  );
  if (!element) throw new Error(`Nothing shows for ${selector} ${text}`);
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)] as const;
  };
  const reachable = () => element.contains(document.elementFromPoint(...middle()));
  if (!reachable()) element.scrollIntoView({ block: 'center', behavior: 'instant' });
  await document.fonts.ready;
  const before = String(middle());
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const moving = document
    .getAnimations()
    .some(({ playState, effect }) => playState === 'running' && (effect as KeyframeEffect).target?.contains(element));
  if (moving || before !== String(middle()) || !reachable()) throw new Error(`${selector} is moving or covered`);
  return middle();
}

/** Works a page with the real pointer and keyboard, waiting as Playwright would. */
export function guestIn(driver: Driver) {
  const run = (script: (...values) => unknown, ...values: unknown[]) =>
    driver.evaluate(`(${script})(...${JSON.stringify(values)})`);

  /** A page that is being replaced cannot answer, so an error too means "not yet". */
  const sees = (script: (...values) => unknown, ...values: unknown[]) =>
    expect.poll(() => run(script, ...values).catch(String), PATIENCE);

  const count = (selector: string) => sees((query) => document.querySelectorAll(query).length, selector);

  async function click(selector: string, text = '') {
    let point;
    await expect(async () => (point = await run(aimAt, selector, text))).toPass(PATIENCE);
    await driver.clickAt(point[0], point[1]);
  }

  return {
    run,
    sees,
    count,
    click,
    async arrivesAt(path: string) {
      await sees(() => 'ready' in document.documentElement.dataset && location.pathname).toBe(path);
      await sees(() => document.documentElement.scrollWidth - document.documentElement.clientWidth).toBe(0);
      await sees(() => document.querySelector<HTMLImageElement>('picture img[src^="/images/"]').naturalWidth > 0).toBe(
        true,
      );
    },
    async fill(selector: string, text: string) {
      await click(selector);
      await sees((query) => document.activeElement.matches(query), selector).toBe(true);
      await driver.type(text);
      await sees((query) => document.querySelector(query).value, selector).toBe(text);
    },
    /** A select's list is a window of the system, which the pointer of neither driver reaches. */
    choose: (selector: string, value: string) =>
      run(
        (query, chosen) => {
          const select = document.querySelector(query);
          select.value = chosen;
          select.dispatchEvent(new Event('change', { bubbles: true }));
        },
        selector,
        value,
      ),
  };
}
