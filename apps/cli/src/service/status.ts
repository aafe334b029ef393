import { GermaneError } from '@germane/core';
import type { ServiceStatus } from '@germane/service/internal/resident/messages';
import type { Address } from '@germane/service/internal/resident/service-files';
import { type Contact, contact, refusalBy } from './connect.js';
import { serviceFilesOf } from './locate.js';

export type ServiceReport = { readonly root: string } & (
  | { readonly running: false }
  | (ServiceStatus & {
      readonly running: true;
      readonly socket: string;
      /** Why a command in this environment would work alone, as a clause. */
      readonly refusal?: string;
    })
);

export async function statusOf(root: string): Promise<ServiceReport> {
  const found = await answering(root);
  if (!found) return { root, running: false };
  const refusal = await refusalBy(found, { directory: root });
  found.client.close();
  return { root, running: true, ...found.greeting.status, socket: found.client.address.socket, refusal };
}

/** Returns whether there was one. When it returns, that has ended, with its language servers. */
export async function stopService(root: string): Promise<boolean> {
  const found = await answering(root);
  await found?.client.stop();
  return found !== undefined;
}

export function notAnswering(address?: Address): GermaneError {
  const which = address ? `The service, process ${address.pid},` : 'A service holds the lock of this workspace, but';
  const remedy = 'Resume that process if it is suspended, or end it. Commands work without it.';
  return new GermaneError('service-failed', `${which} does not answer.`, remedy);
}

/** A service that is just stopping closes the connection without a greeting, and takes its address away. */
async function answering(root: string): Promise<Required<Contact> | undefined> {
  const files = serviceFilesOf(root);
  const { client, greeting } = (await contact(files.readAddress())) ?? {};
  if (client && greeting) return { client, greeting };
  if (client && files.readAddress()?.token === client.address.token) throw notAnswering(client.address);
  return undefined;
}
