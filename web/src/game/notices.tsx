import type { Game, OperationId } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { serviceNow } from '../shell/network.js';
import { may } from '../shell/rights.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { moment } from '../text/times.js';
import { listed, seatName } from '../text/words.js';
import { movesByStandIn, type Scene } from './scene.js';

interface Notice {
  readonly text: string;
  readonly offer?: readonly [label: string, act: () => Promise<unknown>];
}

/** What the viewer must know about the table besides its moves, and what they can do about it. */
export function Notices({ scene, remark }: { scene: Scene; remark: string }): JSX.Element {
  const remarks = [standInNews(scene), remark].filter(Boolean).map((text) => ({ text }));
  const notices: Notice[] = [...noticesOf(scene.game), ...remarks];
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

/** One who is away or has resigned is told more than this. */
function standInNews(scene: Scene): string {
  const count =
    may(scene.game, 'setPlan') &&
    !scene.game.seats.some((it) => it.seat === scene.game.you && it.away)
      ? movesByStandIn(scene)
      : 0;
  if (count === 0) return '';
  return count === 1
    ? 'Your time ran out, so a bot made your last move.'
    : `Your time ran out, so a bot made your last ${count} moves.`;
}

function noticesOf(game: Game): Notice[] {
  const { id, seats, you, paused, expiresAt } = game;
  const mine = seats.find(({ seat }) => seat === you);
  const offer = (action: OperationId, ...it: NonNullable<Notice['offer']>): Notice['offer'] =>
    may(game, action) ? it : undefined;
  const lapse = expiresAt && `The game waits. If nobody returns, it ends on ${moment(expiresAt)}.`;
  const standstill = lapse ? [{ text: lapse }] : [];
  if (!mine) return standstill;
  if (mine.resigned) return [{ text: 'You have resigned. A bot plays your seat.' }, ...standstill];
  if (mine.away) {
    const text =
      lapse ?? `You were away, so a bot ${paused ? 'has your seat' : 'is playing for you'}.`;
    return [
      { text, offer: offer('reclaimSeat', 'Take my seat back', () => api().reclaimSeat(id)) },
    ];
  }
  if (paused)
    return [
      {
        text: 'Any player may go on.',
        offer: offer('resumeGame', 'Resume', () => api().resumeGame(id)),
      },
    ];

  const notices: Notice[] = [];
  const askers = seats.filter((it) => it.wantsPause).map(({ seat }) => seatName(game, seat));
  if (mine.wantsPause) {
    const text = 'The game pauses once everyone agrees.';
    notices.push({ text, offer: offer('resumeGame', 'Stop asking', () => api().resumeGame(id)) });
  } else if (askers.length > 0) {
    const text = `${listed(askers)} would like a pause.`;
    notices.push({ text, offer: offer('pauseGame', 'Agree', () => api().pauseGame(id)) });
  }
  for (const { seat, idleAt } of game.waitingFor) {
    if (seat === you || !idleAt || Date.parse(idleAt) > serviceNow()) continue;
    const text = `${seatName(game, seat)} has not moved for a long time.`;
    notices.push({
      text,
      offer: offer('seatBots', 'Let a bot play', () => api().seatBots(id, { seat })),
    });
  }
  return notices;
}
