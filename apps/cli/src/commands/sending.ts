import { counted } from '@germane/core';
import type { Answer, AnswerEvent, AnswerRequest } from '@germane/engine';
import type { Session } from '../session.js';
import { colours, printable } from '../terminal.js';
import { lookupsText, receiptText } from '../views/receipt.js';

interface StreamOptions {
  /** Where the reply appears as it arrives, if anywhere. */
  readonly to?: NodeJS.WriteStream;
  readonly explain?: boolean;
}

/** Sends a request, and shows its progress until the answer is complete. */
export async function streamAnswer(
  request: AnswerRequest,
  { engine, directory }: Session,
  { to, explain }: StreamOptions,
): Promise<Answer> {
  const { agentToolbox } = await import('@germane/service/internal/tools/toolbox');
  const toolbox = agentToolbox({ engine, directory }, request.without);
  const writer = new StreamWriter();
  return new Promise<Answer>((resolve, reject) => {
    const next = (event: AnswerEvent): void => {
      if (event.kind === 'done') {
        for (const { lookups } of explain ? event.answer.packs : [])
          if (lookups) writer.note(`\n${lookupsText(lookups)}`);
        resolve(event.answer);
      } else if (event.kind === 'pack') {
        if (event.parts > 1)
          writer.note(
            colours.dim(`Part ${event.part} of ${event.parts}, ${counted(event.pack.prompt.tokens, 'token')}`),
          );
        if (explain) writer.note(`${receiptText(event.pack)}\n`);
      } else if (event.kind === 'notice') writer.note(colours.dim(printable(event.text)));
      else if (event.kind === 'text' && to) writer.write(to, printable(event.text));
      else if (event.kind === 'reasoning' && process.stderr.isTTY)
        writer.write(process.stderr, printable(event.text), colours.dim);
    };
    engine.answer({ ...request, toolbox }).subscribe({ next, error: reject });
  }).finally(() => writer.endLine());
}

/** Streams the answer to stdout. */
export async function printAnswer(
  request: AnswerRequest,
  explain: boolean | undefined,
  session: Session,
): Promise<Answer> {
  const answer = await streamAnswer(request, session, { to: session.json ? undefined : process.stdout, explain });
  session.show(answerJson(answer), () => '');
  if (wasStopped(answer.finish)) process.exitCode = 1;
  return answer;
}

/** A broken or filtered reply is a failure. One that reached the model's length limit gets only a warning. */
export function wasStopped(finish: Answer['finish']): boolean {
  return finish === 'broken' || finish === 'filtered';
}

/** The JSON of a request without `--send`, with the answer added. */
export function answerJson({ packs: [first, ...laterParts], text, ...rest }: Answer): Pick<Answer, 'warnings'> {
  return { ...first, ...(laterParts.length > 0 && { laterParts }), ...{ answer: text }, ...rest };
}

/** Writes streamed text, and ends its unfinished line before anything else is written. */
class StreamWriter {
  private openLine?: { readonly stream: NodeJS.WriteStream; readonly style: unknown };
  /** The stream whose line was ended here, so that the text's own line break would be a second one. */
  private ended?: NodeJS.WriteStream;

  write(stream: NodeJS.WriteStream, text: string, style: (text: string) => string = String): void {
    if (this.openLine?.stream !== stream || this.openLine.style !== style) this.endLine();
    stream.write(style(this.ended === stream ? text.replace(/^\n/, '') : text));
    this.ended = undefined;
    this.openLine = text.endsWith('\n') ? undefined : { stream, style };
  }

  note(text: string): void {
    this.endLine();
    process.stderr.write(`${text}\n`);
  }

  endLine(): void {
    this.openLine?.stream.write('\n');
    this.ended = this.openLine?.stream ?? this.ended;
    this.openLine = undefined;
  }
}
