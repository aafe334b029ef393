import './styles/index.css';
import type { PageMessage } from './protocol.js';

declare function acquireVsCodeApi(): { postMessage(message: PageMessage): void };

acquireVsCodeApi().postMessage({ kind: 'ready' });
