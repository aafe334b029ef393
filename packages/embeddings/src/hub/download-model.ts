import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GermaneError, messageOf } from '@germane/core';
import type { EmbedderChoice } from '../embedder-choice.js';
import { kindOf, WEIGHT_FILES } from '../model-files.js';
import type { HubModel } from '../model-source.js';
import { downloadFile } from './download-file.js';

const HUB = 'https://huggingface.co';
/** Short at first, so that a dead network fails fast. A hub that has answered once gets longer, as a mirror may be filling its cache. */
const FIRST_TIMEOUT_MS = 5_000;
const LATER_TIMEOUT_MS = 30_000;

/** Resolves to false if the hub has no such file. */
type Fetch = (name: string) => Promise<boolean>;

/** Fetches the files that the folder lacks. The weights come last, so a folder that has them is whole. */
export async function downloadModel(
  { repository, revision, checksums }: HubModel,
  folder: string,
  { hubEndpoint, hubToken: token }: EmbedderChoice,
  signal: AbortSignal,
): Promise<void> {
  const hub = (hubEndpoint || HUB).replace(/\/+$/, '');
  let timeoutMs = FIRST_TIMEOUT_MS;
  try {
    // Checked here, since the error about a bad header would quote it.
    if (token && /[^!-~]/.test(token)) throw new Error('HF_TOKEN has a space or an odd character in it');
    await fetchFiles(folder, async (name) => {
      const file = join(folder, name);
      if (existsSync(file)) return true;
      const url = `${hub}/${repository}/resolve/${revision}/${name}`;
      const isFound = await downloadFile({ url, file, sha256: checksums[name], token, timeoutMs }, signal);
      timeoutMs = LATER_TIMEOUT_MS;
      return isFound;
    });
  } catch (error) {
    signal.throwIfAborted();
    throw downloadFailure(repository, hub, error);
  }
}

async function fetchFiles(folder: string, fetch: Fetch): Promise<void> {
  await fetchOneOf(['config.json'], fetch);
  const kind = kindOf(folder);
  if (!kind) {
    // A captive portal answers every request with its own page.
    rmSync(join(folder, 'config.json'), { force: true });
    throw new Error('its config.json is not JSON');
  }
  await fetchOneOf(['tokenizer.json'], fetch);
  if (kind === 'transformer') await fetch('tokenizer_config.json');
  await fetchOneOf(WEIGHT_FILES[kind], fetch);
}

async function fetchOneOf(names: readonly string[], fetch: Fetch): Promise<void> {
  for (const name of names) if (await fetch(name)) return;
  throw new Error(`the hub has no ${names.join(' or ')} for it`);
}

function downloadFailure(repository: string, hub: string, error: unknown): GermaneError {
  // fetch says only "fetch failed", and keeps the reason in `cause`.
  const reason = messageOf((error as Error).cause ?? '') || messageOf(error);
  const message = `Cannot download the embedding model ${repository} from ${hub}: ${reason}.`;
  const isRefused = /^HTTP 40[13]|HF_TOKEN/.test(reason);
  return new GermaneError(
    'model-unavailable',
    message.replace(/\/\/[^/\s]*@/g, '//'),
    isRefused
      ? "Check the model's name. For a private or gated model, set HF_TOKEN to a token that may read it."
      : "Check the network, HF_ENDPOINT and the model's name, or set GERMANE_EMBEDDER to a folder or to none.",
    { cause: error, action: isRefused ? undefined : 'check-network' },
  );
}
