// The build writes this module.

/** For `Vocabulary`. */
export const table: Buffer;
/** The source of the pattern that cuts text into words, for the flags `gu`. */
export const wordPattern: string;
