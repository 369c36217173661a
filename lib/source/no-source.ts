/** Replaces the disk source in the editor's preview, which calls `setContentSource` before it renders. */
export function createDefaultSource(): never {
  throw new Error('No content source is set. Call setContentSource() first.');
}
