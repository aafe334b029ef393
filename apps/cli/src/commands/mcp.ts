import type { Command } from '../command.js';

export function mcpCommand(program: Command): void {
  const command = program
    .command('mcp')
    .description("serve Germane's tools to an agent, over stdio")
    .option('--text', 'reply in compact text alone, a page at a time, with no structured content')
    .examples('germane mcp --text', 'germane -C ~/shop mcp')
    .action(async ({ text }: { text?: boolean }) => {
      const { serve } = await import('../mcp/serve.js');
      await serve(command.optsWithGlobals(), text ? 'text' : 'structured');
    });
}
