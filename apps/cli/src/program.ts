import manifest from '../package.json' with { type: 'json' };
import { Command } from './command.js';
import { applyCommand, undoCommand } from './commands/apply.js';
import { askCommand } from './commands/ask.js';
import { canvasCommand } from './commands/canvas.js';
import { chatCommand } from './commands/chat.js';
import { checkCommand } from './commands/check.js';
import { completionCommand } from './commands/completion.js';
import { configCommand } from './commands/config.js';
import { doctorCommand } from './commands/doctor.js';
import { editCommand } from './commands/edit.js';
import { hookCommand } from './commands/hook.js';
import { indexCommand } from './commands/index.js';
import { knowledgeCommand } from './commands/knowledge.js';
import { logCommand } from './commands/log.js';
import { mcpCommand } from './commands/mcp.js';
import { memoryCommand } from './commands/memory.js';
import { outlineCommand } from './commands/outline.js';
import { reviewCommand } from './commands/review.js';
import { searchCommand } from './commands/search.js';
import { serveCommand } from './commands/serve.js';
import { setupCommand } from './commands/setup.js';
import { symbolCommand } from './commands/symbol.js';
import { trustCommand } from './commands/trust.js';
import { repeated } from './inputs.js';
import { throwUsageErrors } from './usage.js';

const COMMANDS = [
  editCommand,
  checkCommand,
  reviewCommand,
  askCommand,
  chatCommand,
  applyCommand,
  undoCommand,
  searchCommand,
  symbolCommand,
  outlineCommand,
  canvasCommand,
  knowledgeCommand,
  memoryCommand,
  logCommand,
  indexCommand,
  doctorCommand,
  trustCommand,
  configCommand,
  setupCommand,
  serveCommand,
  mcpCommand,
  hookCommand,
  completionCommand,
];

export function createProgram(): Command {
  const program = new Command('germane')
    .description('Puts the right code in front of a language model, inside an exact token budget, and shows why.')
    .version(manifest.version)
    .option('-C <dir>', 'work in this folder')
    .option('--with <dir>', 'another repository for search, symbol, ask and check to read (repeatable)', repeated)
    .option('--json', 'print the result, or the error, as JSON')
    .option('--verbose', 'log what the engine does to stderr')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .examples(
      'germane review --explain',
      'germane edit src/cart.ts:44 "round to cents" --copy',
      'germane ask "where are retries handled?" --send',
      'germane help review',
    );
  for (const add of COMMANDS) add(program);
  throwUsageErrors(program);
  return program;
}
