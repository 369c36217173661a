const PREFIX = 'byRequest.';

/**
 * For a hotel that takes booking requests, each `byRequest.<key>` replaces `<key>`, so that no button promises a
 * booking. A key that the hotel has overridden stays, unless it has also overridden the `byRequest` variant.
 */
export function withRequestMessages(texts: Map<string, string>, overriddenKeys: Set<string>): Map<string, string> {
  const replacements = [...texts]
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, text]) => [key.slice(PREFIX.length), text] as const)
    .filter(([key]) => !overriddenKeys.has(key) || overriddenKeys.has(PREFIX + key));
  return new Map([...texts, ...replacements]);
}
