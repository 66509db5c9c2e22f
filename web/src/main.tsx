import { render } from 'preact';
import { App } from './shell/app.js';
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

render(<App />, document.getElementById('app') ?? document.body);
