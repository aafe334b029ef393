import type { BackendType } from '@parcel/watcher';
import { auditTime, Observable } from 'rxjs';

/** The few steps of one save make one update. */
export const SETTLE_MS = 15;
/** Left to choose, the watcher runs whatever `watchman` is on PATH, which a repository may have put there. */
const BACKENDS: Partial<Record<NodeJS.Platform, BackendType>> = {
  linux: 'inotify',
  android: 'inotify',
  darwin: 'fs-events',
  win32: 'windows',
};

/**
 * The watcher for places where `FolderWatcher` cannot work. It emits once it is listening, and then after each burst of
 * changes below `root`. Its events come late, so they only prompt a snapshot, which checks every file.
 */
export function fileEvents(root: string): Observable<void> {
  return new Observable<void>((subscriber) => {
    const listen = async (): Promise<void> => {
      const { default: watcher } = await import('@parcel/watcher');
      const backend = (BACKENDS[process.platform] ?? 'kqueue') as BackendType;
      const notify = (error: Error | null): void => (error ? subscriber.error(error) : subscriber.next());
      const subscription = await watcher.subscribe(root, notify, { backend, ignore: ['.git', '**/node_modules'] });
      subscriber.add(() => void subscription.unsubscribe());
      subscriber.next();
    };
    listen().catch((error: unknown) => subscriber.error(error));
  }).pipe(auditTime(SETTLE_MS));
}
