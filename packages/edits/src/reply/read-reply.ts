import { type Finish, GermaneError } from '@germane/core';
import { decodeText } from '@germane/workspace';
import { refusal } from '../refusal.js';
import { ASK_FOR_ALL, ASK_FOR_EDITS, type Edit } from './edit.js';
import { isBlank } from './lines.js';
import { Scanner } from './scanner.js';

export interface Reply {
  readonly edits: readonly Edit[];
  /** What the reply says around its edits. */
  readonly note: string;
  readonly warnings: readonly string[];
}

const MAX_MEGABYTES = 10;
const MAX_EDITS = 2000;

const UNFINISHED: Record<Exclude<Finish, 'stop'>, [reason: string, remedy: string]> = {
  length: ["was cut off at the model's length limit", 'Ask for a smaller change, or allow a longer reply.'],
  filtered: ["was stopped by the provider's content filter", 'Word the request differently.'],
  broken: ['broke off before its end', 'Try again.'],
};

/** Finds the edits in a reply, or refuses it whole: to apply some would leave the code half changed. */
export function readReply(reply: string | Uint8Array, finish?: Finish): Reply {
  if (finish && finish !== 'stop') throw refusal('The reply', ...UNFINISHED[finish]);
  const bytes = typeof reply === 'string' ? Buffer.from(reply) : reply;
  if (bytes.length > MAX_MEGABYTES * 2 ** 20) throw tooMuch(`is larger than ${MAX_MEGABYTES} MB`);
  const text = decodeText(bytes)?.text;
  if (text === undefined || text.includes('\0')) throw refusal('The reply', 'is not text', 'Save it as plain text.');
  if (isBlank(text)) throw refusal('The reply', 'is empty', ASK_FOR_ALL);

  const { parts, hasDraftEdits, note } = new Scanner(text.split('\n').map(withPlainIndent), finish === 'stop').scan();
  const fault = parts.find((parsed) => parsed.fault)?.fault;
  if (fault) throw refusal('The reply', fault.reason, fault.remedy);
  const edits = parts.flatMap((parsed) => parsed.edits ?? []);
  if (edits.length > MAX_EDITS) throw tooMuch(`has more than ${MAX_EDITS} edits`);
  if (hasDraftEdits && edits.length === 0)
    throw refusal('The reply', 'has edits only inside its reasoning', ASK_FOR_EDITS);
  const warnings = parts.flatMap((parsed) => parsed.warnings ?? []);
  return {
    edits,
    note,
    warnings: hasDraftEdits ? [...warnings, "Edits inside the reply's reasoning were left out."] : warnings,
  };
}

/** Text that is copied from a web page may be indented with no-break spaces. */
function withPlainIndent(line: string): string {
  return line.replace(/^[-+]?\s+/, (indent) => indent.replaceAll('\u00A0', ' '));
}

function tooMuch(reason: string): GermaneError {
  return new GermaneError('limit-exceeded', `The reply ${reason}, so nothing was changed.`, 'Apply it in parts.');
}
