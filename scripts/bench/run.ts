// npm run bench: times everything that guests, staff and a hotel's developer wait for.
// `--runs 1`, `--parts load,check`, `--designs resort`, `--hotels sample` and `--pages home,de:ski` shorten it while tuning.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { DESIGN_NAMES } from '@/lib/model/content-types/theme';
import { main } from '../support/main';
import { TRIAL_SETTINGS } from '../support/trial-settings';
import { buildBaseline } from './baseline';
import { timeTextChange } from './builds';
import { serveFolder } from './cdn';
import { timeCheck, timeCheckGrowth } from './check';
import { timeEditor } from './editor';
import { timeFirstUse } from './first-use';
import { timeFreshClone } from './fresh-clone';
import { HOTEL_SIZES, buildHotel, selectHotel } from './hotels';
import { measureShift, timeInteractions } from './interactions';
import { compareLoads } from './loads';
import { listPageHrefs } from './page-names';
import { compareSecondPage } from './second-page';

const { values: options } = parseArgs({
  options: {
    runs: { type: 'string', default: '5' },
    parts: { type: 'string', default: 'load,shift,second,taps,first-use,editor,check,build,clone' },
    designs: { type: 'string', default: DESIGN_NAMES.join() },
    hotels: { type: 'string', default: HOTEL_SIZES.join() },
    pages: { type: 'string', default: 'ru:home,ru:room' },
  },
});
const runs = Number(options.runs);
/** For the parts in which one run takes long. */
const fewerRuns = Math.min(runs, 3);

/** Runs `work` on the sample in each design. */
async function forEachDesign(work: (folder: string, design: string) => Promise<void>): Promise<void> {
  for (const design of DESIGN_NAMES.filter((name) => options.designs.split(',').includes(name))) {
    console.log(`\n== The ${design} design`);
    selectHotel('sample', design);
    await work(await buildHotel(), design);
  }
}

async function forEachHotel(work: () => Promise<void>): Promise<void> {
  for (const size of HOTEL_SIZES.filter((name) => options.hotels.split(',').includes(name))) {
    console.log(`\n== The ${size} hotel`);
    selectHotel(size);
    await work();
  }
}

async function serveSample(): Promise<string> {
  selectHotel('sample');
  return serveFolder(await buildHotel());
}

const PARTS: Record<string, () => Promise<void>> = {
  load: () =>
    forEachDesign(async (folder, design) => {
      const site = await serveFolder(folder);
      const urls = listPageHrefs(options.pages).map((href) => site + href);
      await compareLoads(await serveFolder(buildBaseline(folder)), urls, { runs, design });
    }),
  shift: () =>
    forEachDesign(async (folder) => {
      const site = await serveFolder(folder);
      console.log('Layout shift, loading over a slow connection and scrolling to the end');
      for (const href of listPageHrefs(options.pages)) {
        console.log(`  ${href}: ${(await measureShift(site + href)).toFixed(4)}`);
      }
    }),
  async second() {
    const site = await serveSample();
    const [home, room] = listPageHrefs('ru:home,ru:room');
    if (room) await compareSecondPage(site + home, room, fewerRuns);
  },
  taps: async () => timeInteractions(await serveSample(), fewerRuns),
  'first-use': () => forEachHotel(async () => timeFirstUse(await serveFolder(await buildHotel()), fewerRuns)),
  editor: () => forEachHotel(() => timeEditor(fewerRuns)),
  async check() {
    await forEachHotel(() => timeCheck(runs));
    await timeCheckGrowth(fewerRuns);
  },
  build: () => forEachHotel(() => timeTextChange(fewerRuns)),
  clone: () => forEachHotel(timeFreshClone),
};

await main(async () => {
  Object.assign(process.env, TRIAL_SETTINGS);
  const parts = options.parts.split(',');
  if (!parts.every((part) => Object.hasOwn(PARTS, part)) || !Number.isInteger(runs) || runs < 1) {
    console.error(`Usage: npm run bench -- [--runs 5] [--parts ${Object.keys(PARTS)}]`);
    console.error(`  [--designs ${DESIGN_NAMES}] [--hotels ${HOTEL_SIZES}] [--pages home,de:ski or all]`);
    process.exit(1);
  }
  console.log(
    `${availableParallelism()} × ${cpus()[0]?.model}, with a load of ${loadavg()[0]?.toFixed(1)} beforehand.`,
  );
  console.log('Figures are medians, with the lowest and highest in brackets.');
  for (const part of parts) await PARTS[part]?.();
});
