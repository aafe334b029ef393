// What the rankers share. Each has its own weights.ts beside it.

export const KEYWORDS = {
  partOfName: 0.6, // The weight of one word of a compound name, against the whole name
  maxPostings: 60_000, // A query reads no more, since a common term is slow to read and says little
};

/** How surely a word of a text is meant as a name in the code, by how it is written. */
export const MENTION_CERTAINTY = { quoted: 1, compound: 1, capitalised: 0.5, plain: 0.1 };

/** That certainty is divided by the number of files that define the name, to this power. */
export const MENTION_SHARING = 0.75;

/** What multiplies that certainty for one definition of the name. */
export const MENTION_FIT = {
  wrongQualifier: 0.15, // The text says `Cart.total`, and this `total` is not Cart's
  minor: 0.3, // A field, a variable, an extension or a declaration
  notSource: 0.2, // In a test, an example or vendored code
};
