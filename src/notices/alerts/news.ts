import { awaitedPeople, expiryOf } from '../../games/model/due-actions.js';
import { type GameState, isDeserted, isInvited, seatAt, seatOf } from '../../games/model/game.js';
import { type Notice, peopleOf, waitingTurnsOf } from '../../games/model/notices.js';
import type { Change } from '../../games/store/stored-game.js';

/** A notice on its way to a person by mail or push. It is stored in a job. */
export interface Alert extends Pick<Notice, 'playerId' | 'gameId' | 'version'> {
  readonly type: (typeof ALERTED)[number];
  /** The version at which the news first arose. A pause or added time leaves a turn's as it is. */
  readonly occasion: number;
}

/** The notices that are worth a mail or a push. A start is only in a tournament, where it is a new round. */
const ALERTED = [
  'your-turn',
  'deadline-near',
  'invited',
  'player-left',
  'all-away',
  'game-ended',
  'result-corrected',
  'game-started',
] as const;

/** The catalogues have a `news.` and a `subject.` for each. */
export type Headline = (typeof ALERTED)[number] | 'rematch' | 'first-turn';

export function headlineOf({ type, occasion }: Alert, { settings, status }: GameState): Headline {
  if (type === 'your-turn' && occasion === 1 && settings.tournamentId) return 'first-turn';
  return type === 'invited' && status === 'waiting' && settings.rematchOf ? 'rematch' : type;
}

function isAlerted(notice: Notice): notice is Notice & Pick<Alert, 'type'> {
  return ALERTED.some((type) => type === notice.type);
}

export function isAboutTurn({ type }: Pick<Notice, 'type'>): boolean {
  return type === 'your-turn' || type === 'deadline-near';
}

export function alertsOf({ notices, after: { state } }: Change): Alert[] {
  const isOnTurn = (id: string): boolean =>
    notices.some(({ type, playerId }) => type === 'your-turn' && playerId === id);
  // An organiser may have hundreds of games at once, and is alerted only to their own.
  const isWanted = ({ type, playerId }: Notice): boolean => {
    if (!state.settings.tournamentId) return type !== 'game-started';
    if (seatOf(state, playerId) === null) return type === 'invited';
    return type !== 'game-started' || !isOnTurn(playerId);
  };
  return notices
    .filter(isAlerted)
    .filter(isWanted)
    .map(({ playerId, gameId, type, version }) => {
      const seat = isAboutTurn({ type }) ? seatOf(state, playerId) : null;
      const occasion = seat === null ? version : seatAt(state, seat).decisionVersion;
      return { playerId, gameId, type, version, occasion };
    });
}

/** The alert's notice as the game now stands, or null if it is no longer true. */
export function noticeIfTrue(alert: Alert, game: GameState, now: number): Notice | null {
  const { playerId, gameId, type, version } = alert;
  if (!isAboutTurn(alert)) {
    const deadline = type === 'all-away' ? expiryOf(game) : null;
    return isStillSo(alert, game) ? { playerId, gameId, type, version, deadline } : null;
  }
  const wait = awaitedPeople(game).find((it) => it.playerId === playerId);
  if (!wait || seatAt(game, wait.seat).decisionVersion !== alert.occasion) return null;
  const turn = waitingTurnsOf(gameId, game).find((it) => it.playerId === playerId);
  return turn && (turn.deadline ?? Infinity) > now ? { ...turn, type } : null;
}

function isStillSo({ type, playerId }: Alert, game: GameState): boolean {
  if (type === 'all-away') return isDeserted(game);
  if (type === 'game-started') {
    // Once the player's turn has come, that is the news.
    const seat = game.status === 'playing' ? seatOf(game, playerId) : null;
    return seat !== null && seatAt(game, seat).decisionVersion <= 1;
  }
  if (type === 'invited') return isInvited(game, playerId);
  // One who has been sent away from a table may no longer know who sits at it.
  return peopleOf(game).includes(playerId) && (type !== 'player-left' || game.status === 'waiting');
}
