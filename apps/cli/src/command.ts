import { Command as BaseCommand, Option } from 'commander';
import { inReadingSession, inSession, type ReadingSession, type Session, type SessionOptions } from './session.js';

/** Commander's command, with shorthands for what most of ours declare. */
export class Command extends BaseCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  /** An option whose value is one of a list. */
  choice(flags: string, description: string, values: readonly string[]): this {
    return this.addOption(new Option(flags, description).choices(values));
  }

  /** Ends the help with these command lines. A subcommand's help shows those of its group. */
  examples(...lines: readonly string[]): this {
    const text = ['', 'Examples:', ...lines.map((line) => `  ${line}`)].join('\n');
    return this.addHelpText(this.parent ? 'afterAll' : 'after', text);
  }

  /** An action that runs with the engine open. It gets the session, then the arguments, then the flags. */
  run<Args extends unknown[]>(
    work: (session: Session, ...args: Args) => Promise<void>,
    options?: SessionOptions,
  ): this {
    return this.action((...args) => inSession(this, (session) => work(session, ...(args as Args)), options));
  }

  /** As `run`, for an action that the service may answer. */
  read<Args extends unknown[]>(work: (session: ReadingSession, ...args: Args) => Promise<void>): this {
    return this.action((...args) => inReadingSession(this, (session) => work(session, ...(args as Args))));
  }
}
