/** The compiled messages of the editor's language. `loadMessages` fills this in, and Jest replaces it with English. */
export const messages = {};
