import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base } from '@playwright/test';
import { getEngine } from '@/lib/booking/engine';
import { bookingLink } from '@/lib/booking/link';
import { parseSearch } from '@/lib/booking/search';
import { hotelTime } from '@/lib/format/hotel-time';
import { pageHref } from '@/lib/routing/routes';
import { getHotel } from '@/lib/source/content';
import { GUEST } from '../support/mail';
import type { Launch } from '../support/real-browsers/driver';
import { launchFirefox } from '../support/real-browsers/firefox';
import { guestIn, PATIENCE } from '../support/real-browsers/guest';
import { startProxy } from '../support/real-browsers/proxy';
import { launchWebKit } from '../support/real-browsers/webkit';
import { expect, messagesFor } from '../support/test';

const tr = messagesFor('tr');
const de = messagesFor('de');
const TYPED = { ...GUEST, name: 'Ada Guest', subject: 'Ski & spa', message: 'Two children, 4 and 13.' };
const labelled = (label: string) => `[aria-label=${JSON.stringify(label)}]`;
const today = () => hotelTime(getHotel().timeZone).date;

const test = base.extend<{ onEnd: Launch['onEnd'] }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright demands the pattern.
  onEnd: async ({}, run) => {
    const steps = [];
    await run((undo) => steps.unshift(undo));
    for (const undo of steps) await undo();
  },
});

// One after the other, since apt allows one installation at a time. That installation is most of the time allowed.
test.describe.configure({ mode: 'default', timeout: 10 * 60_000 });

async function closeAnnouncement(guest) {
  await guest.click(`dialog[open] ${labelled(tr('ui.close'))}`);
  await guest.count('dialog[open]').toBe(0);
}

/** Two adults, and children of 4 and 13. Gives the address that the engine must then get. */
async function chooseParty(guest): Promise<string> {
  await guest.click('main form summary', tr('booking.guests'));
  await guest.click(labelled(tr('booking.more.adults')));
  for (const [index, age] of ['4', '13'].entries()) {
    await guest.click(labelled(tr('booking.more.children')));
    await guest.count('details[open] select').toBe(index + 1);
    await guest.choose('details[open] select:invalid', age);
  }
  await guest.click('details[open] button', tr('booking.done'));
  const [checkin, checkout] = await guest.run(() =>
    [...document.querySelectorAll<HTMLInputElement>('main [type=date]')].map(({ value }) => value),
  );
  const party = new URLSearchParams({ checkin, checkout, adults: '2', children: '4,13' });
  return bookingLink(getEngine('tr').handoff, parseSearch(party, today()));
}

async function turnSlider(guest) {
  const slider = `[role=group]${labelled(tr('rooms.label'))}`;
  await guest.run((query) => document.querySelector(query).scrollIntoView({ behavior: 'instant' }), slider);
  await guest.count(`${slider} .swiper-initialized`).toBe(1);
  await guest.click(`${slider} ${labelled(tr('ui.slider.next'))}`);
  const offset = (query) => {
    const left = (part) => document.querySelector(`${query} ${part}`).getBoundingClientRect().x;
    return Math.abs(left('[data-index="1"]') - left('.swiper')) < 1;
  };
  await guest.sees(offset, slider).toBe(true);
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`a family books and writes to the hotel in ${name}`, async ({ baseURL, onEnd }) => {
    const home = mkdtempSync(path.join(tmpdir(), 'browser-'));
    onEnd(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
    const proxy = await startProxy();
    onEnd(proxy.close);
    const driver = await launch({ proxyPort: proxy.port, home, onEnd });
    const guest = guestIn(driver);
    onEnd(async () => {
      if (test.info().status === 'passed') return;
      await driver.screenshot().then((png) => writeFileSync(test.info().outputPath('failed.png'), png), console.warn);
    });
    const background = () => getComputedStyle(document.body).backgroundColor;
    let dark;

    await test.step('entry', async () => {
      await driver.goto(`${baseURL}/`);
      await guest.arrivesAt('/tr');
      await closeAnnouncement(guest);
    });

    await test.step('booking', async () => {
      const address = await chooseParty(guest);
      await guest.click('main form [type=submit]');
      await expect.poll(() => proxy.engineVisits.map(String), PATIENCE).toEqual([address.split('#')[0]]);
      await expect.poll(driver.closeOtherTabs, PATIENCE).toBe(1);
      await guest.arrivesAt('/tr');
    });

    await test.step('slider', () => turnSlider(guest));

    await test.step('room and language', async () => {
      await guest.click(`.swiper-slide a[href^="${pageHref('tr', 'room', 'room_details_2')}"]`);
      await guest.arrivesAt(pageHref('tr', 'room', 'room_details_2'));
      await guest.click('header summary', tr('navigation.language'));
      await guest.click('header details[open] [hreflang=de]');
      await guest.arrivesAt(pageHref('de', 'room', 'room_details_2'));
      await guest
        .sees(() => [...document.querySelectorAll('main select')].map((age) => age['value']))
        .toEqual(['4', '13']);
    });

    await test.step('theme', async () => {
      const light = await guest.run(background);
      await guest.click('header button', de('navigation.toDark'));
      await guest.count('html.dark').toBe(1);
      await guest.sees(() => document.body.getAnimations().length).toBe(0);
      dark = await guest.run(background);
      expect(dark).not.toBe(light);
    });

    await test.step('contact', async () => {
      await guest.click(`header a[href^="${pageHref('de', 'contact')}"]`);
      await guest.arrivesAt(pageHref('de', 'contact'));
      await guest.sees(background).toBe(dark);
      for (const [field, text] of Object.entries(TYPED)) await guest.fill(`#form [name=${field}]`, text);
      await guest.click('#form [type=submit]');
      await guest.click('dialog[open] button.button', de('mail.confirm.ok'));
      await guest.count(`dialog[open]${labelled(de('mail.sent.title'))}`).toBe(1);
      const sent = Object.fromEntries(Object.entries(TYPED).map(([field, text]) => [`from_${field}`, text]));
      expect(proxy.mails).toMatchObject([{ template_params: sent }]);
    });

    await test.step('return', async () => {
      await driver.goto(`${baseURL}/`);
      await guest.arrivesAt('/de');
    });
  });
}
