import type { LineRange } from '@germane/core';
import type { Anchor } from './anchors.js';
import type { UserDatabase } from './database/user-database.js';

export interface StoredPin {
  readonly id: number;
  readonly path: string;
  /** Absent for a whole file. */
  readonly anchor?: Anchor;
}

type PinRow = Omit<StoredPin, 'anchor'> & LineRange & { readonly lineHashes: Buffer | null };

/** The files and ranges on the canvas. None of their text is stored. */
export class Pins {
  constructor(private readonly database: UserDatabase) {}

  /** Returns the pin's id. A whole file is pinned only once. */
  add(path: string, anchor?: Anchor): number {
    const values = [path, anchor?.startLine ?? null, anchor?.endLine ?? null, anchor?.lineHashes ?? null];
    return this.database.write((sql) => {
      const same = sql('SELECT id FROM pins WHERE path = ? AND startLine IS ? AND endLine IS ? AND lineHashes IS ?');
      const added = sql('INSERT INTO pins (path, startLine, endLine, lineHashes) VALUES (?, ?, ?, ?) RETURNING id');
      return (same.pluck().get(values) ?? added.pluck().get(values)) as number;
    });
  }

  list(): StoredPin[] {
    const rows = this.database.all<PinRow>('SELECT * FROM pins ORDER BY id');
    return rows.map(({ id, path, lineHashes, ...range }) => ({
      id,
      path,
      anchor: lineHashes ? { ...range, lineHashes } : undefined,
    }));
  }

  remove(ids: readonly number[]): void {
    this.database.erase((sql) => ids.flatMap((id) => sql('DELETE FROM pins WHERE id = ? RETURNING id').all(id)));
  }
}
