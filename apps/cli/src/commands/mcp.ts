import type { Command } from 'commander';
import { inSession } from '../session.js';
import { examples } from './examples.js';

export function mcpCommand(program: Command): void {
  const command = program
    .command('mcp')
    .description("serve Germane's tools to an agent, over stdio")
    .addHelpText('after', examples('claude mcp add germane -- germane mcp', 'germane -C ~/shop mcp'))
    .action(async () => {
      const { serve } = await import('../mcp/serve.js');
      await inSession(command, serve, { resident: true });
    });
}
