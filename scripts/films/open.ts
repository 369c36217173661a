import { FilePathSource, Input, Logging, LogLevel, MATROSKA, MP4, QTFF, WEBM } from 'mediabunny';

// Mediabunny's warnings do not say which file they are about, so we report our own.
Logging.level = LogLevel.Errors;

/** Opens a film, runs `action` and closes it. Only the bytes that the action needs are read from disk. */
export async function withFilm<T>(file: string, action: (film: Input) => Promise<T>): Promise<T> {
  const film = new Input({ source: new FilePathSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  try {
    return await action(film);
  } finally {
    film.dispose();
  }
}
