import { EncodedPacketSink, type InputVideoTrack, type Source } from 'mediabunny';
import { createDiagnostic, type Diagnostics } from '@/lib/model/diagnostics';
import { withFilm } from './open';

const CODEC_NAMES: Record<string, string> = { hevc: 'HEVC (H.265)', prores: 'ProRes', mp4v: 'MPEG-4 Part 2' };
/** H.264's Baseline, Main and High profiles. Phones cannot decode the bit depth or chroma sampling of the others. */
const PLAYS_EVERYWHERE = /^avc[13]\.(42|4d|64)/i;

async function codecName(video: InputVideoTrack): Promise<string> {
  const codec = (await video.getCodec()) ?? String(await video.getInternalCodecId());
  return codec === 'avc' ? 'H.264 (10-bit, 4:2:2, 4:4:4)' : (CODEC_NAMES[codec] ?? codec.toUpperCase());
}

/** Checks that every browser can play a video. It reads the index and the last frame, and decodes nothing. */
export function checkFilm(file: string, source: Source): Promise<Partial<Diagnostics>> {
  const unreadable = { errors: [createDiagnostic('notAFilm', { file })] };
  return withFilm(source, async (film) => {
    const video = await film.getPrimaryVideoTrack();
    if (!video) return unreadable;
    const wrongCodec = createDiagnostic('filmCodec', { file }, { name: await codecName(video) });
    // No browser plays a codec that the parser does not know, and the film's location data could not be removed.
    if (!(await video.getCodec())) return { errors: [wrongCodec] };
    const lastFrame = await new EncodedPacketSink(video).getPacket(Infinity);
    if (!lastFrame) return unreadable;
    return PLAYS_EVERYWHERE.test((await video.getCodecParameterString()) ?? '') ? {} : { warnings: [wrongCodec] };
  }).catch(() => unreadable);
}
