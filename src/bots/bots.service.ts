import { Injectable } from '@nestjs/common';
import { hasHouseRules, type LegalMove, legalMovesWithin, viewFor } from '../engine/index.js';
import { GameDoor } from '../games/access/game-door.js';
import { ownSeat } from '../games/access/visit.js';
import type { BotLevel } from '../games/model/bot-levels.js';
import { botSeedAt, type GameState, isAttended } from '../games/model/game.js';
import { ViewsService } from '../games/views/views.service.js';
import type { Caller } from '../identity/caller.js';
import type { WorkOf } from '../platform/workers/work.js';
import { Workers } from '../platform/workers/workers.js';
import { type Question, think } from './think.js';

/** The easy bot weighs so many in about a millisecond. */
const MOST_MOVES_WEIGHED_AT_ONCE = 50;

const TURN: WorkOf<typeof think> = { script: import.meta.resolve('./think.js'), name: 'think' };
const HINT: typeof TURN = { ...TURN, most: { ofOne: 50, called: 'hints' } };

interface Hint extends LegalMove {
  readonly version: number;
  readonly text: string;
}

@Injectable()
export class BotsService {
  constructor(
    private readonly workers: Workers,
    private readonly door: GameDoor,
    private readonly views: ViewsService,
  ) {}

  /** A move for an awaited seat. A host's bots share one turn, and games with people go first. */
  async choose(level: BotLevel, game: GameState, seat: number): Promise<LegalMove> {
    const question = (): Question => questionOf(level, game, seat);
    if (!needsThread(level, game, seat)) return think(question());
    return this.workers.run(TURN, `bots of ${game.settings.hostId}`, question, !isAttended(game));
  }

  async hint(caller: Caller, gameId: string): Promise<Hint> {
    const visit = await this.door.open(caller, gameId, 'hint');
    const [game, seat] = [visit.game, ownSeat(visit)];
    const { state } = game;
    const move = await this.workers.run(HINT, caller.playerId, () =>
      questionOf('strong', state, seat),
    );
    const narrator = await this.views.narratorOf(game, caller.language);
    return { ...move, version: state.version, text: narrator.move(move, seat) };
  }
}

/**
 * Whether choosing could take too long for the request thread. Asking is always quick. Under house
 * rules it could, since a bot must first survey a board and cards that it may not have met.
 */
export function needsThread(level: BotLevel | null, { play }: GameState, seat: number): boolean {
  const most = level === 'strong' ? 1 : MOST_MOVES_WEIGHED_AT_ONCE;
  return hasHouseRules(play.ruleset) || legalMovesWithin(play, seat, most) === null;
}

/** A bot is given its seat's view, and nothing else of the game. */
function questionOf(level: BotLevel, game: GameState, seat: number): Question {
  return { level, view: viewFor(game.play, seat), seed: botSeedAt(game, seat) };
}
