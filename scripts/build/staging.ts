/** Where Next exports to. The site moves to out/ only once it is complete. */
export const STAGING_DIR = '.cache/export';

/** In the export folder, for as long as a build is moving in. */
export const INCOMING_DIR = '.build-incoming';
