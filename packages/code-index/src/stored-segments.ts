import { randomUUID } from 'node:crypto';
import { sumOf } from '@germane/core';
import type { Statement } from '@germane/sqlite';
import { parseStored } from './corruption.js';
import { type BlockReader, blocksOf, StoredTable } from './terms/blocks.js';
import type { InvertedIndex } from './terms/inverted-index.js';
import type { SegmentSize } from './terms/merge.js';
import { type Member, ROW_KINDS, type RowKind, type Segment } from './terms/segment.js';

export type Sql = (text: string) => Statement;

export interface SegmentRow extends SegmentSize {
  readonly id: number;
  readonly stamp: string;
}

const BLOCKS_PER_TABLE = 2 ** 18;

export function listSegments(sql: Sql): SegmentRow[] {
  return sql('SELECT * FROM segments').all() as SegmentRow[];
}

/** Reads a stored segment on demand, and caches what it reads. A segment never changes, so views can share this. */
export class StoredSegment {
  private readonly members: readonly Member[];
  private readonly tables = new Map<RowKind, StoredTable>();

  constructor(
    sql: Sql,
    private readonly id: number,
  ) {
    this.members = parseStored(sql('SELECT members FROM members WHERE segment = ?').pluck().get(id) as string);
  }

  get bytes(): number {
    return sumOf(this.tables.values(), ({ bytes }) => bytes);
  }

  readWith(sql: Sql): Segment {
    return { members: this.members, table: (kind) => this.table(kind, sql) };
  }

  private table(kind: RowKind, sql: Sql): InvertedIndex {
    const first = firstBlockOf(this.id, kind);
    const read: BlockReader = (block) =>
      sql('SELECT bytes FROM blocks WHERE id = ?')
        .pluck()
        .get(first + block);
    const table = this.tables.get(kind) ?? new StoredTable(read);
    this.tables.set(kind, table);
    return table.readWith(read);
  }
}

/** Returns its id. */
export function writeSegment(sql: Sql, segment: Segment, size: number): number {
  const rows = Math.max(...ROW_KINDS.map((kind) => segment.table(kind).lengths.length));
  const added = sql('INSERT INTO segments VALUES (NULL, ?, ?, ?, ?)').run(randomUUID(), rows, size, size);
  const id = Number(added.lastInsertRowid);
  sql('INSERT INTO members VALUES (?, ?)').run(id, JSON.stringify(segment.members));
  for (const kind of ROW_KINDS) {
    let block = firstBlockOf(id, kind);
    for (const bytes of blocksOf(segment.table(kind))) sql('INSERT INTO blocks VALUES (?, ?)').run(block++, bytes);
  }
  return id;
}

export function deleteSegment(sql: Sql, id: number): void {
  sql('DELETE FROM segments WHERE id = ?').run(id);
  sql('DELETE FROM members WHERE segment = ?').run(id);
  sql('DELETE FROM blocks WHERE id >= ? AND id < ?').run(firstBlockOf(id, 'file'), firstBlockOf(id + 1, 'file'));
}

function firstBlockOf(segment: number, kind: RowKind): number {
  return (segment * ROW_KINDS.length + ROW_KINDS.indexOf(kind)) * BLOCKS_PER_TABLE;
}
