// Checks the whole site in a Web Worker, so that a large hotel's check never delays a keystroke.
import isEqual from 'fast-deep-equal/es6';
import { checkSnapshot } from '@/lib/check';
import type { Diagnostics } from '@/lib/model/diagnostics';
import type { Snapshot } from '@/lib/model/snapshot';
import { getSetup } from '../setup';
import type { CheckRequest } from './check-worker';

/** A draft is checked while it is typed, when it is saved and as the next commit. These are all the same files. */
const KEPT_RESULTS = 4;

let worker: { instance: Worker; failure: Promise<unknown> } | undefined;
let recent: { snapshot: Snapshot; result: Promise<Diagnostics> }[] = [];

function startWorker(): NonNullable<typeof worker> {
  const instance = new Worker(getSetup().checkWorker, { type: 'module' });
  return { instance, failure: new Promise((resolve) => instance.addEventListener('error', resolve)) };
}

function checkInWorker(snapshot: Snapshot): Promise<Diagnostics> {
  const request: CheckRequest = { snapshot, options: getSetup().launch.settings };
  const { port1, port2 } = new MessageChannel();
  const { instance, failure } = (worker ??= startWorker());
  instance.postMessage(request, [port2]);
  return new Promise((resolve, reject) => {
    let isAnswered = false;
    port1.onmessage = ({ data }: MessageEvent<Diagnostics>) => {
      isAnswered = true;
      port1.close();
      resolve(data);
    };
    // The worker's script may not load, as when the connection has dropped. Saving must not depend on it.
    failure.then(() => isAnswered || resolve(checkSnapshot(snapshot, request.options))).catch(reject);
  });
}

/** The errors and warnings of these files. */
export function diagnose(snapshot: Snapshot): Promise<Diagnostics> {
  const known = recent.find((other) => isEqual(other.snapshot, snapshot));
  const latest = known ?? { snapshot, result: checkInWorker(snapshot) };
  recent = [latest, ...recent.filter((other) => other !== latest)].slice(0, KEPT_RESULTS);
  return latest.result;
}
