/** The words that start Germane: a program, and perhaps its first arguments. */
export type Launcher = readonly string[];

/**
 * One thing that `setup` puts in a client's file. Its functions go from text to text, where a missing file is `''`.
 * They throw `UnusableFile` if the text cannot be parsed.
 */
export interface Part {
  readonly kind: 'server' | 'skill' | 'hook';
  readonly file: string;
  find(text: string): Found | undefined;
  /** The text must not have the part yet. */
  add(text: string, launcher: Launcher): string;
  /** Leaves alone what `setup` did not write. */
  remove(text: string): string;
  /** What `add` adds, for a person to read. */
  preview(launcher: Launcher): string;
}

export interface Found {
  /** False if the user wrote it, or has changed it. */
  readonly isOurs: boolean;
  /** Absent if it starts no program, or does so in a way that `setup` never writes. */
  readonly launcher?: Launcher;
}

/** Its message completes a sentence that starts with the file's name. */
export class UnusableFile extends Error {}
