/** A slot holds three integers: the two halves of a name's hash, and the name's number plus one (0 means empty). */
const SLOT = 3;

/** Finds a name's number. A hash of 64 bits stands for the name, so no string is compared or made. */
export class NameTable {
  private slots = new Int32Array(SLOT << 12);
  private size = 0;

  /** `add` gives a new name its number. */
  constructor(private readonly add: (name: string) => number) {}

  /** The number of the name from `start` to before `end`. `low` and `high` are the halves of its hash. */
  numberOf(low: number, high: number, text: string, start: number, end: number): number {
    const at = this.slotOf(low, high);
    const known = this.slots[at + 2] as number;
    if (known > 0) return known - 1;
    const number = this.add(detached(text.slice(start, end)));
    this.fill(at, low, high, number + 1);
    if (++this.size * 2 * SLOT > this.slots.length) this.grow();
    return number;
  }

  private slotOf(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length / SLOT - 1;
    for (let slot = high & mask; ; slot = (slot + 1) & mask) {
      const at = slot * SLOT;
      if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }

  private fill(at: number, low: number, high: number, entry: number): void {
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = entry;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(4 * old.length);
    for (let at = 0; at < old.length; at += SLOT) {
      const low = old[at] as number;
      const high = old[at + 1] as number;
      if (old[at + 2] !== 0) this.fill(this.slotOf(low, high), low, high, old[at + 2] as number);
    }
  }
}

/** V8 makes a slice of this many characters a view, which keeps its whole text alive. */
const MIN_VIEW_LENGTH = 13;

function detached(slice: string): string {
  return slice.length < MIN_VIEW_LENGTH ? slice : JSON.parse(`"${slice}"`);
}
