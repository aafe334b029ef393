/** A growing list of whole numbers from 0 to below 2³², at half the size of an array and out of the collector's way. */
export class NumberList {
  length = 0;
  /** Longer than the list, and replaced as it grows. */
  private room: Uint32Array;

  constructor(expected = 1024) {
    this.room = new Uint32Array(Math.max(16, expected));
  }

  /** Not a copy. */
  get items(): Uint32Array {
    return this.room.subarray(0, this.length);
  }

  at(index: number): number {
    return this.room[index] as number;
  }

  push(item: number): void {
    if (this.length === this.room.length) this.grow();
    this.room[this.length++] = item;
  }

  private grow(): void {
    const larger = new Uint32Array(2 * this.length);
    larger.set(this.room);
    this.room = larger;
  }
}
