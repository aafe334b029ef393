import type { Collection } from '@germane/context-sources';
import { type Candidate, type Listing, memoize } from '@germane/core';
import { maskText } from '@germane/workspace';

/** What a consumer's own source collected, with the secrets in every text of it masked. */
export async function maskedCollection(collection: Collection): Promise<Collection> {
  if ('none' in collection) return { none: await masked(collection.none) };
  if ('unavailable' in collection) return { unavailable: await masked(collection.unavailable) };
  const listingFor = memoize(maskedListing);
  return Promise.all(
    collection.map(async (candidate): Promise<Candidate> => {
      const { reason, note, listing, renderings } = candidate;
      return {
        ...candidate,
        reason: await masked(reason),
        note: note && (await masked(note)),
        listing: listing && (await listingFor(listing)),
        renderings: await Promise.all(
          renderings.map(async (one) => (one.text ? { ...one, text: await masked(one.text) } : one)),
        ),
      };
    }),
  );
}

async function maskedListing(listing: Listing): Promise<Listing> {
  const { path, lines, removed } = listing;
  const maskedRun = async ([line, run]: [number, readonly string[]]): Promise<[number, string[]]> => [
    line,
    await maskedLines(run, path),
  ];
  return {
    ...listing,
    lines: await maskedLines(lines, path),
    removed: removed && new Map(await Promise.all([...removed].map(maskedRun))),
  };
}

/** Masks them as one text, since a private key spans lines. */
async function maskedLines(lines: readonly string[], path: string): Promise<string[]> {
  return lines.length > 0 ? (await masked(lines.join('\n'), path)).split('\n') : [];
}

async function masked(text: string, path?: string): Promise<string> {
  return (await maskText(text, path)).text;
}
