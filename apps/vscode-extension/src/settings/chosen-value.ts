/** A setting's values, as VS Code's `inspect` gives them. */
export interface Layers {
  readonly globalValue?: unknown;
  readonly workspaceValue?: unknown;
  readonly workspaceFolderValue?: unknown;
}

/**
 * The value that someone set. Defaults are left out, since they would override the engine's own settings files. A
 * workspace's value counts only if the workspace is trusted and the setting is not user-only.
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
