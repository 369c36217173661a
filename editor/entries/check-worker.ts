// The Web Worker of diagnose.ts.
import { checkSnapshot, type CheckOptions } from '@/lib/check';
import type { Diagnostics } from '@/lib/model/diagnostics';
import type { Snapshot } from '@/lib/model/snapshot';

export interface CheckRequest {
  snapshot: Snapshot;
  options: CheckOptions;
}

// Each request brings the port for its own reply.
addEventListener('message', ({ data, ports }: MessageEvent<CheckRequest>) => {
  const { errors, warnings } = checkSnapshot(data.snapshot, data.options);
  ports[0]?.postMessage({ errors, warnings } satisfies Diagnostics);
});
