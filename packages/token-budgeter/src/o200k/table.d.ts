// The build writes this module.

/** For `Vocabulary`. */
export declare const table: Buffer;
/** The source of the pattern that cuts text into words, for the flags `gu`. */
export declare const wordPattern: string;
