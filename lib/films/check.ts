import { EncodedPacketSink, type Input, type InputVideoTrack, type Source } from 'mediabunny';
import { createDiagnostic, type Diagnostics } from '@/lib/model/diagnostics';
import { withFilm } from './open';

const CODEC_NAMES: Record<string, string> = { hevc: 'HEVC (H.265)', prores: 'ProRes', mp4v: 'MPEG-4 Part 2' };
/** H.264's Baseline, Main and High profiles. Phones cannot decode the bit depth or chroma sampling of the others. */
const PLAYS_EVERYWHERE = /^avc[13]\.(42|4d|64)/i;

async function codecName(video: InputVideoTrack): Promise<string> {
  const codec = (await video.getCodec()) ?? String(await video.getInternalCodecId());
  return codec === 'avc' ? 'H.264 (10-bit, 4:2:2, 4:4:4)' : (CODEC_NAMES[codec] ?? codec.toUpperCase());
}

async function inspect(file: string, film: Input): Promise<Partial<Diagnostics>> {
  const video = await film.getPrimaryVideoTrack();
  if (!video) return { errors: [createDiagnostic('notAFilm', { file })] };
  // No browser plays a codec that the parser does not know, and the film's location data could not be removed.
  if (!(await video.getCodec()))
    return { errors: [createDiagnostic('filmCodec', { file }, { name: await codecName(video) })] };
  const lastFrame = await new EncodedPacketSink(video).getPacket(Infinity);
  if (!lastFrame) return { errors: [createDiagnostic('notAFilm', { file })] };
  if (PLAYS_EVERYWHERE.test((await video.getCodecParameterString()) ?? '')) return {};
  return { warnings: [createDiagnostic('filmCodec', { file }, { name: await codecName(video) })] };
}

/** Checks that every browser can play a video. It reads the index and the last frame, and decodes nothing. */
export function checkFilm(file: string, source: Source): Promise<Partial<Diagnostics>> {
  return withFilm(source, (film) => inspect(file, film)).catch(() => ({
    errors: [createDiagnostic('notAFilm', { file })],
  }));
}
