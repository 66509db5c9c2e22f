import { render } from 'preact';
import { QueryClientProvider } from '@tanstack/preact-query';
import { App } from './shell/app.js';
import { cache } from './shell/cache.js';
import { ignoreRepeats } from './shell/repeats.js';
import { followTheme } from './shell/theme.js';
import './styles/base.css';
import './styles/controls.css';
import './styles/board.css';
import './styles/pieces.css';
import './styles/table.css';
import './styles/lobby.css';
import './styles/rules.css';
import './styles/players.css';
import './styles/replay.css';
import './styles/teach.css';
import './styles/phone.css';

ignoreRepeats();
followTheme();
// There are no service workers on plain HTTP. Without one, all works but push and opening with no network.
if ('serviceWorker' in navigator)
  navigator.serviceWorker.register('./service-worker.js').catch(() => undefined);
render(
  <QueryClientProvider client={cache}>
    <App />
  </QueryClientProvider>,
  document.getElementById('app') ?? document.body,
);
