import { setImmediate as breathe } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { CommandsService } from '../../games/commands.service.js';
import { Committer } from '../../games/store/committer.js';
import { newStoredGame, type Step } from '../../games/store/stored-game.js';
import type { GameDto } from '../../games/views/game.dto.js';
import type { Caller } from '../../identity/caller.js';
import { nth } from '../../lib/lists.js';
import { hasLength, isStorableText } from '../../lib/text.js';
import { ApiError } from '../../platform/errors.js';
import { LONGEST_NAME, NAME_PATTERN } from '../../players/players.dto.js';
import { playerIdsIn } from './export.service.js';
import type { ImportGameInput } from './record.dto.js';
import { type GameRecord, InvalidRecord, readRecord } from './record.js';
import { verifiedSteps } from './verify.js';

/** A few milliseconds' work, after which other requests get their turn. */
const STEPS_AT_ONCE = 100;

@Injectable()
export class ImportService {
  constructor(
    private readonly commands: CommandsService,
    private readonly committer: Committer,
  ) {}

  async import(caller: Caller, input: ImportGameInput): Promise<GameDto> {
    const { steps, labels } = await replay(input.record).catch((error: unknown) => {
      if (!(error instanceof InvalidRecord)) throw error;
      throw new ApiError('INVALID_RECORD', error.message, {
        entry: error.entry,
        reason: error.reason,
      });
    });
    return this.commands.run('import', caller, input, async (key) => {
      const step = nth(steps, steps.length - 1);
      const game = newStoredGame(step.state, caller.playerId);
      await this.committer.commit({ before: null, after: game, steps, notices: [], key, labels });
      return { game, step };
    });
  }
}

async function replay(value: unknown): Promise<{ steps: Step[]; labels: GameRecord['players'] }> {
  const record = readRecord(value);
  const steps: Step[] = [];
  for (const step of verifiedSteps(record))
    if (steps.push(step) % STEPS_AT_ONCE === 0) await breathe();
  return { steps, labels: labelsOf(record) };
}

function labelsOf({ players, entries }: GameRecord): GameRecord['players'] {
  const names = new Map(players.map(({ id, name }) => [id, name]));
  return playerIdsIn(entries).map((id) => {
    const name = names.get(id) ?? 'Unnamed player';
    if (isStorableText(name) && hasLength(name, 1, LONGEST_NAME) && NAME_PATTERN.regex.test(name))
      return { id, name };
    const rule = `${NAME_PATTERN.meaning}, and at most ${LONGEST_NAME} long`;
    throw new InvalidRecord(null, 'MALFORMED', `The name of player ${id} must be ${rule}.`);
  });
}
