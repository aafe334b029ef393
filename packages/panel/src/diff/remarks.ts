import { counted, type FileDiff } from '@germane/core';

/** Sentences for what a file's hunks do not show, such as a rename or a change of mode. */
export function remarksOn({ change, oldPath, modes, withheld, hunks, masks }: FileDiff): string[] {
  const remarks: string[] = [];
  if (oldPath) remarks.push(`${change === 'copied' ? 'Copied' : 'Renamed'} from ${oldPath}.`);
  if (modes) remarks.push(`Its mode changed from ${modes.before} to ${modes.after}.`);
  if (masks.length > 0) remarks.push(`${counted(masks.length, 'secret')} masked.`);
  if (withheld) remarks.push(`Not shown: the file ${withheld}.`);
  else if (hunks.length === 0) {
    remarks.push(change === 'added' || change === 'deleted' ? 'The file is empty.' : 'No line changed.');
  }
  return remarks;
}
