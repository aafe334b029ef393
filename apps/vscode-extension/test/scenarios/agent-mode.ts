import { until } from '../editor/window.js';

export const callTool = (window, name, input) =>
  window.inHost(
    async ({ vscode }, [tool, given]) => (await vscode.lm.invokeTool(tool, { input: given })).content[0].value,
    [name, input],
  );

const TOOLS = [
  ['germane_context', { task: 'explain', target: 'src/cart.ts#total' }, /export function vat/],
  ['germane_review', { revision: 'HEAD' }, /^## /],
  ['germane_search', { query: 'shrink photo' }, /^photo\.py:1-2/],
  ['germane_symbol', { query: 'callers', name: 'vat' }, /src\/cart\.ts:8 .* confirmed/],
  ['germane_outline', { path: 'src/cart.ts' }, /total\(\): number/],
];

export function agentMode({ journey }) {
  journey('every command of the manifest exists, and every tool answers', async (window) => {
    const [declared, registered] = await window.inHost(async ({ vscode }) => [
      vscode.extensions.getExtension('germane.germane').packageJSON.contributes.commands.map(({ command }) => command),
      (await vscode.commands.getCommands()).filter((id) => id.startsWith('germane.')),
    ]);
    expect(declared).toContain('germane.edit');
    expect(registered).toEqual(expect.arrayContaining(declared));
    for (const [name, input, expected] of TOOLS) expect(await callTool(window, name, input)).toMatch(expected);
  });

  journey('VS Code can start the MCP server, and call it', async (window) => {
    await window.start('workbench.mcp.listServer');
    await window.pick(/^\s*Germane/);
    await window.pick('Start Server');
    const search = await until(() =>
      window.inHost(({ vscode }) => vscode.lm.tools.find(({ name }) => /^mcp_germane.*search$/.test(name))?.name),
    );
    expect(await callTool(window, search, { query: 'shrink photo' })).toContain('def shrink_photo');
  });
}
