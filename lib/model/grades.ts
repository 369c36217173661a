/** From the easiest to the hardest. */
export const GRADES = ['green', 'blue', 'red', 'black'] as const;
export type Grade = (typeof GRADES)[number];
