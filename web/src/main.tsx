import { render } from 'preact';
import { QueryClientProvider } from '@tanstack/preact-query';
import { noteArrival } from './account/provider-flow.js';
import { App } from './shell/app.js';
import { cache } from './shell/cache.js';
import { followLanguage, language } from './shell/language.js';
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
import './styles/tournaments.css';
import './styles/replay.css';
import './styles/teach.css';
import './styles/phone.css';

const RETRY_MS = 5000;

/** The worker keeps the words of the language in its address. */
function keepForOffline(): void {
  // There are no service workers on plain HTTP. Without one, all works but push and opening with no network.
  if (!('serviceWorker' in navigator)) return;
  navigator.serviceWorker
    .register(`./service-worker.js?language=${language.value}`)
    .catch(() => undefined);
}

function start(): void {
  keepForOffline();
  language.listen(keepForOffline);
  render(
    <QueryClientProvider client={cache}>
      <App />
    </QueryClientProvider>,
    document.getElementById('app') ?? document.body,
  );
}

noteArrival();
ignoreRepeats();
followTheme();
// With no words there is nothing to say the failure in.
followLanguage().then(start, () => setTimeout(() => location.reload(), RETRY_MS));
