import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Whether a notice is yet to be given, which a file in `folder` then records. If that cannot be written, it is given again. */
export async function isFirstNotice(folder: string, notice: string): Promise<boolean> {
  const marker = join(folder, `notice-${createHash('sha256').update(notice).digest('hex').slice(0, 12)}`);
  if (existsSync(marker)) return false;
  await Promise.allSettled([writeFile(marker, '', { mode: 0o600 })]);
  return true;
}
