import {
  BufferTarget,
  Conversion,
  MATROSKA,
  MkvOutputFormat,
  MovOutputFormat,
  MP4,
  Mp4OutputFormat,
  Output,
  QTFF,
  WEBM,
  WebMOutputFormat,
  type InputFormat,
  type OutputFormat,
  type Source,
} from 'mediabunny';
import { withFilm } from './open';

/** `fastStart` puts the index before the frames, so that a browser can play the film while it downloads. */
function sameContainer(format: InputFormat): OutputFormat {
  if (format === WEBM) return new WebMOutputFormat();
  if (format === MATROSKA) return new MkvOutputFormat();
  if (format === QTFF) return new MovOutputFormat({ fastStart: 'in-memory' });
  return new Mp4OutputFormat({ fastStart: 'in-memory' });
}

/**
 * Copies a film's video and audio into a new container, without re-encoding. This drops its tags, and the data tracks
 * in which action cameras and drones log their route. Without `container`, the new one is of the same kind.
 */
export function remuxWithoutMetadata(source: Source, container?: 'mp4'): Promise<Uint8Array<ArrayBuffer>> {
  return withFilm(source, async (input) => {
    const target = new BufferTarget();
    const conversion = await Conversion.init({
      input,
      output: new Output({ format: sameContainer(container === 'mp4' ? MP4 : await input.getFormat()), target }),
      copy: { mode: 'forced', shiftTolerance: Infinity },
      // Without a creation time, every build writes the same bytes.
      tags: { creationTime: null },
      showWarnings: false,
    });
    // A track may be dropped if another of its type remains. An iPhone, for one, adds a spatial audio track.
    const lost = conversion.discardedTracks.find(
      ({ track }) => !conversion.utilizedTracks.some(({ type }) => type === track.type),
    );
    if (lost) throw new Error(`its ${lost.track.type} codec ${await lost.track.getInternalCodecId()} is not supported`);
    if (!conversion.isValid) throw new Error('it has neither picture nor sound');
    await conversion.execute();
    return new Uint8Array(target.buffer as ArrayBuffer);
  });
}
