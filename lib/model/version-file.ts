/** Says which commit the site was built from. The editor reads it to learn what is live. */
export const VERSION_FILE = 'site-version.json';

/** The editor is on another origin. The file has nothing private, so any origin may read it. */
export const VERSION_FILE_HEADERS = { 'Access-Control-Allow-Origin': '*' };

export interface SiteVersion {
  /** Undefined if the site was not built from a git repository. */
  commit?: string;
  /** The hotel's day that the site was built for, as YYYY-MM-DD. */
  day: string;
}
