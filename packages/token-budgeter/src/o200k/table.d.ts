// The build writes this module.

/** The packed hash table that `Vocabulary` reads. */
export declare const table: Buffer;
/** The source of the pattern that cuts text into words, for the flags `gu`. */
export declare const wordPattern: string;
