import { CacheFile } from '@germane/sqlite';
import { IndexView } from './index-view.js';
import { Overlay } from './overlay.js';
import { schemaFor } from './schema.js';
import { StoredSource } from './stored-source.js';
import { StoredWriter } from './stored-writer.js';

/** One workspace's index. It holds one version of each file, so old versions never skew its term statistics. */
export class CodeIndex extends CacheFile<StoredWriter> {
  /** An index made from other `inputs`, such as another parser version, is started afresh. */
  constructor(path: string, inputs: string) {
    super(path, schemaFor(inputs), (database) => new StoredWriter(database, { path, inputs }));
  }

  get writer(): StoredWriter {
    return this.open().prepared;
  }

  get isEmpty(): boolean {
    return !this.open().database.prepare('SELECT 1 FROM files').get();
  }

  /** Later writes, by this process or another, neither show in the view nor wait for it. */
  view(): IndexView {
    const { database, prepared } = this.openReader();
    return new IndexView(new StoredSource(database, prepared.files));
  }

  /** An overlay in memory, which can be updated to another snapshot without changing the stored index. */
  fork(): Overlay {
    const { database, prepared } = this.openCurrentReader();
    return new Overlay(new StoredSource(database, prepared.files));
  }
}
