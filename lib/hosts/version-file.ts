/** Says which commit the site was built from. The editor reads it to learn what is live. */
export const VERSION_FILE = 'version.json';

export interface SiteVersion {
  /** Undefined if the site was not built from a git repository. */
  commit?: string;
  /** The hotel's day that the site was built for, as YYYY-MM-DD. */
  day: string;
}
