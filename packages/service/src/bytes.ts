// JSON has no bytes, so those in a call's parameters travel beside them, and can never be mistaken for a user's data.

/** The keys that lead to some bytes, and those bytes in base64. */
export type DetachedBytes = readonly [keys: readonly string[], base64: string];

export function detachBytes(params: unknown): { params: unknown; bytes: DetachedBytes[] } {
  const bytes: DetachedBytes[] = [];
  const without = (value: unknown, keys: readonly string[]): unknown => {
    if (ArrayBuffer.isView(value)) {
      bytes.push([keys, Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64')]);
      return undefined;
    }
    if (typeof value !== 'object' || value === null || Array.isArray(value) || 'toJSON' in value) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, without(inner, [...keys, key])]));
  };
  return { params: without(params, []), bytes };
}

export function attachBytes(params: unknown, bytes: readonly DetachedBytes[]): unknown {
  const withAt = (value: unknown, [key, ...rest]: readonly string[], base64: string): unknown =>
    key === undefined
      ? Buffer.from(base64, 'base64')
      : { ...Object(value), [key]: withAt(Object(value)[key], rest, base64) };
  return bytes.reduce((value, [keys, base64]) => withAt(value, keys, base64), params);
}
