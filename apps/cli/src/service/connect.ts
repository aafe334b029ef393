import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { userFoldersOf, withAbsolutePaths } from '@germane/engine/internal/user-folders';
import type { Build, Caller, Greeting } from '@germane/service/internal/resident/messages';
import { ServiceClient } from '@germane/service/internal/resident/service-client';
import type { Address } from '@germane/service/internal/resident/service-files';
import manifest from '../../package.json' with { type: 'json' };

export type CallerOptions = Omit<Caller, 'env' | 'folders'>;

/** What is at an address. Without a greeting, something listens there and does not answer as the service. */
export interface Contact {
  readonly client: ServiceClient;
  readonly greeting?: Greeting;
}

/** A client of the service at this address, if that can answer the caller exactly as an engine of its own would. */
export async function connect(address: Address, options: CallerOptions): Promise<ServiceClient | undefined> {
  const found = await contact(address);
  if (found && (await refusalBy(found, options)) === undefined) return found.client;
  found?.client.close();
  return undefined;
}

export async function contact(address: Address | undefined): Promise<Contact | undefined> {
  const client = address && (await ServiceClient.connect(address));
  return client && { client, greeting: await client.greet() };
}

/** Why this process must work alone, as a clause. The environment goes only to a service that has proved itself. */
export async function refusalBy({ client, greeting }: Contact, options: CallerOptions): Promise<string | undefined> {
  if (!greeting) return 'it does not answer';
  if (!isThisBuild(greeting)) return 'it runs another build of Germane';
  return (await client.admit(callerOf(options))).refusal;
}

export function callerOf(options: CallerOptions): Caller {
  return { ...options, env: withAbsolutePaths(process.env), folders: userFoldersOf(process.env) };
}

export function isThisBuild({ buildId }: Greeting): boolean {
  return buildId === buildOnDisk().id;
}

/** Every build and every installation writes the file that holds this code anew. */
export function buildOnDisk(): Build {
  const file = fileURLToPath(import.meta.url);
  return { version: manifest.version, id: `${file} ${statSync(file, { throwIfNoEntry: false })?.ctimeMs}` };
}
