/** Removes case and accents, so that "gorus" finds "Görüş". */
export function fold(text: string): string {
  return text.normalize('NFD').toLowerCase().replace(/\p{M}/gu, '').replaceAll('ı', 'i').replaceAll('ß', 'ss');
}

/** Returns a test of whether a folded text has every word of the query. */
export function createMatcher(query: string): (foldedText: string) => boolean {
  const words = fold(query).split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}
