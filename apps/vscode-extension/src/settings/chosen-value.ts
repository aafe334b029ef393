/** A setting's values, as VS Code's `inspect` gives them. */
export interface Layers {
  readonly globalValue?: unknown;
  readonly workspaceValue?: unknown;
  readonly workspaceFolderValue?: unknown;
}

/**
 * What someone set, and never a default, which would hide the engine's own settings files. A workspace has no say in a
 * setting that is the user's alone, and none at all until it is trusted.
 */
export function chosenValue(
  layers: Layers | undefined,
  { userOnly, isTrusted }: { userOnly: boolean; isTrusted: boolean },
): unknown {
  const { globalValue, workspaceValue, workspaceFolderValue } = layers ?? {};
  const value = userOnly || !isTrusted ? globalValue : (workspaceFolderValue ?? workspaceValue ?? globalValue);
  // The settings editor leaves these behind when a field is cleared.
  return value === null || value === '' ? undefined : value;
}
