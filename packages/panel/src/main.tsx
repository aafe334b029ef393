import './styles/index.css';
import { createRoot } from 'react-dom/client';
import { host } from './host.js';
import { Page } from './page.js';

const root = document.getElementById('root');
if (!root) throw new Error('The panel needs an element with the id "root".');
createRoot(root).render(<Page />);
host.post({ kind: 'ready' });
