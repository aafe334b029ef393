const LETTERS_AND_DIGITS = 'ABCDEFGHJKLMNPQRSTUVWYZabcdefghijkmnopqrstuvwyz0123456789';

/** Numbers from 0 up to 1, the same ones for the same seed. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  const next = (): number => {
    state = (state * 48271 + 11) % 2147483647;
    return state / 2147483647;
  };
  // The first numbers after a small seed are small too.
  next();
  next();
  return next;
}

/** Random text, the same for the same seed. */
export function noise(length: number, seed = 1, alphabet: string = LETTERS_AND_DIGITS): string {
  const random = seededRandom(seed);
  return Array.from({ length }, () => alphabet[Math.floor(random() * alphabet.length)]).join('');
}
