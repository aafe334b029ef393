import type { Command } from '../command.js';
import { inSession } from '../session.js';

export function mcpCommand(program: Command): void {
  const command = program
    .command('mcp')
    .description("serve Germane's tools to an agent, over stdio")
    .examples('claude mcp add germane -- germane mcp', 'germane -C ~/shop mcp')
    .action(async () => {
      const { serve } = await import('../mcp/serve.js');
      await inSession(command, serve, { resident: true });
    });
}
