import type { Game, OperationId } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { serviceNow } from '../shell/network.js';
import { may } from '../shell/rights.js';
import { api, usePlayer } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { personName, seatName } from '../text/names.js';
import { moment } from '../text/times.js';
import { say } from '../words/say.js';
import { lastOwnMove, movesByStandIn, type Scene } from './scene.js';
import { SeatOffer } from './substitutes.js';

interface Notice {
  readonly text: string;
  readonly offer?: readonly [label: string, act: () => Promise<unknown>];
}

/** What the viewer must know about the table besides its moves, and what they can do about it. */
export function Notices({ scene, remark }: { scene: Scene; remark: string }): JSX.Element {
  const playerId = usePlayer()?.id;
  const remarks = [unratedNews(scene), standInNews(scene), remark]
    .filter(Boolean)
    .map((text) => ({ text }));
  const notices: Notice[] = [
    ...replacementNews(scene.game, playerId),
    ...noticesOf(scene.game),
    ...remarks,
  ];
  const { error, run } = useAction(notices.map(({ text }) => text).join());
  return (
    <>
      <SeatOffer game={scene.game} playerId={playerId} />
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

/** Until their first move, a player can still leave a game that has turned out to be unrated. */
function unratedNews({ game, entries }: Scene): string {
  const isNews = game.you !== null && lastOwnMove(game, entries) === 0;
  return (isNews && game.warnings.find(({ code }) => code === 'UNRATED_REPEAT')?.detail) || '';
}

function replacementNews({ you, substitutions }: Game, playerId: string | undefined): Notice[] {
  const change = substitutions.findLast(
    ({ formerPlayer }) => formerPlayer !== null && formerPlayer.id === playerId,
  );
  return change && you === null
    ? [{ text: say('game.notice.replaced', { name: personName(change.player) }) }]
    : [];
}

/** One who is away or has resigned is told more than this. */
function standInNews(scene: Scene): string {
  const count =
    may(scene.game, 'setPlan') &&
    !scene.game.seats.some((it) => it.seat === scene.game.you && it.away)
      ? movesByStandIn(scene)
      : 0;
  return count === 0 ? '' : say('game.notice.standIn', { count });
}

function noticesOf(game: Game): Notice[] {
  const { id, seats, you, paused, expiresAt } = game;
  const mine = seats.find(({ seat }) => seat === you);
  const offer = (action: OperationId, ...it: NonNullable<Notice['offer']>): Notice['offer'] =>
    may(game, action) ? it : undefined;
  const lapse = expiresAt && say('game.notice.lapse', { when: moment(expiresAt) });
  const standstill = lapse ? [{ text: lapse }] : [];
  if (!mine) return standstill;
  if (mine.resigned) return [{ text: say('game.notice.resigned') }, ...standstill];
  if (mine.away) {
    const text = lapse ?? say(paused ? 'game.notice.awayPaused' : 'game.notice.away');
    return [
      {
        text,
        offer: offer('reclaimSeat', say('game.notice.reclaim'), () => api().reclaimSeat(id)),
      },
    ];
  }
  if (paused)
    return [
      {
        text: say('game.notice.mayResume'),
        offer: offer('resumeGame', say('game.resume'), () => api().resumeGame(id)),
      },
    ];

  const notices: Notice[] = [];
  const askers = seats.filter((it) => it.wantsPause).map(({ seat }) => seatName(game, seat));
  if (mine.wantsPause) {
    const text = say('game.notice.pauseAsked');
    notices.push({
      text,
      offer: offer('resumeGame', say('game.notice.stopAsking'), () => api().resumeGame(id)),
    });
  } else if (askers.length > 0) {
    const text = say('game.notice.wantPause', { names: askers, count: askers.length });
    notices.push({
      text,
      offer: offer('pauseGame', say('game.notice.agree'), () => api().pauseGame(id)),
    });
  }
  for (const { seat, idleAt } of game.waitingFor) {
    if (seat === you || !idleAt || Date.parse(idleAt) > serviceNow()) continue;
    const text = say('game.notice.idle', { name: seatName(game, seat) });
    notices.push({
      text,
      offer: offer('seatBots', say('game.notice.seatBot'), () => api().seatBots(id, { seat })),
    });
  }
  return notices;
}
