import { baseLanguage, type Locale } from '../locales';
import de from './de.json' with { type: 'json' };
import en from './en.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };
import it from './it.json' with { type: 'json' };
import ru from './ru.json' with { type: 'json' };
import tr from './tr.json' with { type: 'json' };

/** What guests type into the search of any hotel. Each list has commas between its words and phrases. */
export interface EverydayWords {
  stopWords: string;
  topics: Record<string, string>;
}

export const EVERYDAY_WORDS: Record<Locale, typeof en> = { tr, en, de, ru, it, fr };

export function getEverydayWords(locale: Locale): EverydayWords {
  return EVERYDAY_WORDS[baseLanguage(locale)] ?? { stopWords: '', topics: {} };
}
