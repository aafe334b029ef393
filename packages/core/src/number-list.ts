/** A growing list of whole numbers from 0 to below 2³², half the size of an array. The garbage collector need not scan it. */
export class NumberList {
  length = 0;
  /** The backing store. It has spare room at the end, and is replaced as the list grows. */
  private room: Uint32Array;

  constructor(expected = 1024) {
    this.room = new Uint32Array(Math.max(16, expected));
  }

  /** A view of the backing store, and not a copy. */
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
