/** @deprecated Germane starts this program from `@germane/git`. */
export * from '@germane/git/internal/launcher';
