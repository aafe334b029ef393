import { join } from 'node:path';
import { workspaceFolderIn } from '@germane/engine/internal/user-folders';
import { ServiceClient } from '@germane/service/internal/resident/service-client';
import { ServiceFiles } from '@germane/service/internal/resident/service-files';
import { Scratch } from '@germane/test-kit';
import { user } from './support.js';

const watched = [];
afterAll(() => Promise.all(watched.map((service) => service.stop())));

/** A user of a workspace, with a view of its service. `but` is the same user in another folder or environment. */
export function servedUser(scratch, { env = {}, settings = {} } = {}) {
  const home = Scratch.folder({ 'settings.json': JSON.stringify(settings) });
  const but = (more, folder = '') =>
    user({ root: scratch.path(folder) }, { env: { GERMANE_HOME: home.root, ...env, ...more } });
  const files = new ServiceFiles(workspaceFolderIn(join(home.root, 'cache'), scratch.root));
  const connect = async () => files.readAddress() && ServiceClient.connect(files.readAddress());
  const service = {
    files,
    async status() {
      const client = await connect();
      const greeting = await client?.greet();
      client?.close();
      return greeting?.status;
    },
    async until(test) {
      for (let status = await service.status(); !test(status); status = await service.status())
        await new Promise((resolve) => setTimeout(resolve, 20));
    },
    stop: async () => (await connect())?.stop(),
    /** What the work gave, and how many calls the service got meanwhile. */
    async counting(work) {
      const before = await service.status();
      const result = await work();
      return { result, calls: (await service.status()).calls - before.calls };
    },
  };
  watched.push(service);
  return { ...but({}), home, but, service, alone: but({ GERMANE_SERVICE: 'off' }) };
}
