/**
 * Whether an event about the table could have happened. These checks hold to what is possible, not
 * to policy such as how many turns may be missed, so that a record verifies in every later release.
 */
import { commitmentTo } from '../../decks/fair-chance.js';
import { findRuleset, isRulesVersion, rulesFor, takesChosenDealer } from '../../engine/index.js';
import { type GameCreated, METADATA_BYTES, type TableEvent } from '../../games/model/events.js';
import {
  type GameState,
  isAway,
  isEmpty,
  isInPlay,
  isPaused,
  seatOf,
} from '../../games/model/game.js';
import { isInvited } from '../../games/model/seating.js';
import { isStorableJson, isStorableText } from '../../lib/text.js';
import { InvalidRecord } from './record.js';

const MOST_INVITED = 64;

export function checkCreation(created: GameCreated): void {
  const fail = (detail: string): never => {
    throw new InvalidRecord(1, 'IMPOSSIBLE_EVENT', detail);
  };
  const { ruleset, rulesVersion, dealer, metadata, seed, commitment } = created;
  if (!findRuleset(ruleset)) fail('There is no such ruleset.');
  if (!isRulesVersion(rulesVersion))
    fail(`This release does not know rules version ${rulesVersion}.`);
  if (
    dealer !== null &&
    (dealer >= ruleset.seats || !takesChosenDealer(rulesFor(ruleset, rulesVersion)))
  ) {
    fail('That dealer cannot be chosen in this game.');
  }
  if (
    !isStorableJson(metadata, 8) ||
    Buffer.byteLength(JSON.stringify(metadata)) > METADATA_BYTES
  ) {
    fail('The metadata is too large or deep, or holds a NUL.');
  }
  if (!seed)
    throw new InvalidRecord(
      1,
      'NOT_ENDED',
      'The seed is missing. Export the game once it has ended.',
    );
  if (commitmentTo(seed) !== commitment) {
    throw new InvalidRecord(1, 'COMMITMENT_MISMATCH', 'The seed does not hash to the commitment.');
  }
}

export function canHappen(game: GameState, event: TableEvent): boolean {
  const seat = 'seat' in event ? game.seats[event.seat] : undefined;
  const [isWaiting, isPlaying] = [game.status === 'waiting', game.status === 'playing'];
  const isPresent = seat !== undefined && isInPlay(seat);
  if ('entropy' in event && event.entropy !== null && !isStorableText(event.entropy)) return false;

  switch (event.type) {
    case 'GameCreated':
      return game.version === 1;
    case 'PlayerJoined':
      return (
        isWaiting && seat !== undefined && isEmpty(seat) && seatOf(game, event.playerId) === null
      );
    case 'BotSeated':
      return isWaiting && seat !== undefined && isEmpty(seat);
    case 'PlayerLeft':
      return isWaiting && seat?.playerId === event.playerId;
    case 'PlayerInvited': {
      const hasRoom =
        game.invited.length < MOST_INVITED && (event.heldSeat ?? 0) < game.seats.length;
      return isWaiting && hasRoom && !isInvited(game, event.playerId);
    }
    case 'InvitationDeclined':
      return isInvited(game, event.playerId);
    case 'GameStarted':
      return isWaiting && !game.seats.some(isEmpty);
    case 'AutoPlayChanged':
      return isPresent;
    case 'TurnTimedOut':
    case 'DeadlineExtended':
      return isPresent && game.play.turn === event.seat && game.clock.deadline !== null;
    case 'SeatReclaimed':
      return isPlaying && seat !== undefined && isAway(seat);
    case 'PlayerResigned':
    case 'SeatHandedOver':
    case 'PauseRequested':
    case 'PauseWithdrawn':
      return isPlaying && isPresent;
    case 'GamePaused':
      return isPlaying && !isPaused(game);
    case 'GameResumed':
      return isPresent && isPaused(game);
  }
}
