// What one person has chosen in this browser. A browser may refuse storage, and then the defaults apply.

type Preference = 'language' | 'theme';

export function readPreference(name: Preference): string | undefined {
  try {
    return localStorage.getItem(`editor-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(name: Preference, value: string): void {
  try {
    localStorage.setItem(`editor-${name}`, value);
  } catch (error) {
    console.warn(error);
  }
}
