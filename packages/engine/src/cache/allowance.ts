import type { Configuration } from '../settings/configuration.js';

/** A parse is a seventh of its file's share of an index, so this keeps those of more code than the indexes hold. */
const SHARE_FOR_PARSES = 0.25;

/** In bytes. */
export function cacheAllowance({ settings }: Configuration): number {
  return settings['cache.maxMegabytes'] * 2 ** 20;
}

/** The parses are one file, which limits itself row by row. */
export function parseAllowance(configuration: Configuration): number {
  return cacheAllowance(configuration) * SHARE_FOR_PARSES;
}
