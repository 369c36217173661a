export const IMMUTABLE = 'public, max-age=31536000, immutable';
export const REVALIDATE = 'public, max-age=0, must-revalidate';

/** The folders in which every file's name contains a hash of its content. */
export const HASHED_FOLDERS = ['/_next/static/', '/images/', '/theme/'];
