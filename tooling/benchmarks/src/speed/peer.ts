import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const PACKAGE = '@colbymchenry/codegraph@1.6.1';

/** Switches off CodeGraph's telemetry, downloads and daemon. */
export const PEER_ENV = {
  CODEGRAPH_TELEMETRY: '0',
  DO_NOT_TRACK: '1',
  CODEGRAPH_NO_DAEMON: '1',
  CODEGRAPH_NO_DOWNLOAD: '1',
  CODEGRAPH_NO_UPDATE_CHECK: '1',
} as const;

/** Returns the path of its program. */
export function installPeer(scratch: string): string {
  const prefix = join(scratch, 'peer');
  execFileSync('npm', ['install', '--prefix', prefix, '--ignore-scripts', '--no-audit', PACKAGE], { stdio: 'pipe' });
  return join(prefix, 'node_modules', '.bin', 'codegraph');
}
