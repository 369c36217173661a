import { Input, Logging, LogLevel, MATROSKA, MP4, QTFF, WEBM, type Source } from 'mediabunny';

// Mediabunny's warnings do not say which file they are about, so we report our own.
Logging.level = LogLevel.Errors;

/** Opens a film, runs `action` and closes it. Only the bytes that the action needs are read from the source. */
export async function withFilm<T>(source: Source, action: (film: Input) => Promise<T>): Promise<T> {
  const film = new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA] });
  try {
    return await action(film);
  } finally {
    film.dispose();
  }
}
