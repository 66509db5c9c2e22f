import { type Entry, playerIdsIn } from '../../games/model/events.js';
import type { StoredGame } from '../../games/store/stored-game.js';
import type { ShownEntry } from '../../games/views/entry.dto.js';
import { NAMELESS } from '../../players/names.js';
import { RECORD_FORMAT } from './formats.js';
import type { GameRecordDto } from './record.dto.js';

/** `shown` is the same log as `entries`, as the record's reader may see it. */
export function recordView<Shown extends ShownEntry>(
  { id, state }: Pick<StoredGame, 'id' | 'state'>,
  entries: readonly Entry[],
  shown: readonly Shown[],
  names: ReadonlyMap<string, string>,
): Omit<GameRecordDto, 'entries' | 'json'> & { readonly entries: readonly Shown[] } {
  return {
    format: RECORD_FORMAT,
    id,
    ruleset: state.settings.ruleset,
    status: state.status,
    result: state.play.result,
    players: playerIdsIn(entries).map((it) => ({ id: it, name: names.get(it) ?? NAMELESS })),
    entries: shown,
  };
}
