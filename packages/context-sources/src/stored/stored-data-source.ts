import { GermaneError, type Task } from '@germane/core';
import { type Collection, ContextSource, type RequestFor } from '../context-source.js';

/** A source that reads the user's database. Where that cannot be used, all such sources share one warning. */
export abstract class StoredDataSource<T extends Task = Task> extends ContextSource<T> {
  protected abstract propose(request: RequestFor<T>): Promise<Collection>;

  async collect(request: RequestFor<T>): Promise<Collection> {
    try {
      return await this.propose(request);
    } catch (error) {
      if (!(error instanceof GermaneError)) throw error;
      request.warn(error);
      return { unavailable: 'the stored data cannot be read' };
    }
  }
}
