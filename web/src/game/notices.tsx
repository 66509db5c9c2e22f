import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { serviceNow } from '../shell/network.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { moment } from '../text/times.js';
import { listed, seatName } from '../text/words.js';

interface Notice {
  readonly text: string;
  readonly offer?: readonly [label: string, act: () => Promise<unknown>];
}

/** What the viewer must know about the table besides its moves, and what they can do about it. */
export function Notices({ game, remark }: { game: Game; remark: string }): JSX.Element {
  const notices: Notice[] = [...noticesOf(game), ...(remark ? [{ text: remark }] : [])];
  const { error, run } = useAction(notices.map(({ text }) => text).join());
  return (
    <>
      {notices.map(({ text, offer }) => (
        <div key={text} class="notice">
          <p role="status">{text}</p>
          {offer && (
            <button class="primary" onClick={() => run(offer[1])}>
              {offer[0]}
            </button>
          )}
        </div>
      ))}
      <Alert text={error} />
    </>
  );
}

function noticesOf(game: Game): Notice[] {
  const { id, seats, you, paused, expiresAt } = game;
  const mine = seats.find(({ seat }) => seat === you);
  const lapse = expiresAt && `The game waits. If nobody returns, it ends on ${moment(expiresAt)}.`;
  const standstill = lapse ? [{ text: lapse }] : [];
  if (!mine) return standstill;
  if (mine.resigned) return [{ text: 'You have resigned. A bot plays your seat.' }, ...standstill];
  if (mine.away) {
    const text =
      lapse ?? `You were away, so a bot ${paused ? 'has your seat' : 'is playing for you'}.`;
    return [{ text, offer: ['Take my seat back', () => api().reclaimSeat(id)] }];
  }
  if (paused)
    return [{ text: 'Any player may go on.', offer: ['Resume', () => api().resumeGame(id)] }];

  const notices: Notice[] = [];
  const askers = seats.filter((it) => it.wantsPause).map(({ seat }) => seatName(game, seat));
  if (mine.wantsPause) {
    const text = 'The game pauses once everyone agrees.';
    notices.push({ text, offer: ['Stop asking', () => api().resumeGame(id)] });
  } else if (askers.length > 0) {
    const text = `${listed(askers)} would like a pause.`;
    notices.push({ text, offer: ['Agree', () => api().pauseGame(id)] });
  }
  for (const { seat, idleAt } of game.waitingFor) {
    if (seat === you || !idleAt || Date.parse(idleAt) > serviceNow()) continue;
    const text = `${seatName(game, seat)} has not moved for a long time.`;
    notices.push({ text, offer: ['Let a bot play', () => api().seatBots(id, { seat })] });
  }
  return notices;
}
