import { type Game, tokenOf } from 'marbled/client';
import type { JSX } from 'preact';
import { Face } from '../pieces/faces.js';
import { tokenName } from '../text/words.js';
import type { Picking } from './use-picking.js';

interface Props {
  readonly game: Game;
  readonly picking: Picking;
  readonly isMyTurn: boolean;
}

/** A card with no play can still be clicked: that is how a player learns why. */
export function Hand({ game, picking, isMyTurn }: Props): JSX.Element | null {
  const { hand, dice, bonus } = game.position;
  const extra = bonus !== null && isMyTurn ? [bonus] : [];
  const tokens = [...extra, ...hand, ...dice.map((die) => `d${die}`)];
  if (game.you === null && tokens.length === 0) return null;
  const chosen = tokens.indexOf(picking.refused ?? picking.picker.picks.token ?? '');
  const noteOn = (token: string): string | null => {
    if (!isMyTurn) return null;
    const moves = game.legalMoves.filter((move) => tokenOf(move) === token);
    if (moves.length === 0) return 'no play';
    return moves.every(({ kind }) => kind === 'discard')
      ? 'discard'
      : token === bonus
        ? 'extra'
        : null;
  };
  return (
    <div class="hand" role="group" aria-label={dice.length > 0 ? 'Dice' : 'Your cards'}>
      {tokens.map((token, index) => {
        const note = noteOn(token);
        return (
          <button
            key={`${token} ${tokens.slice(0, index).filter((it) => it === token).length}`}
            class={note === 'no play' ? 'token idle' : 'token'}
            data-token={token}
            disabled={!isMyTurn}
            aria-pressed={index === chosen}

            onClick={() => picking.pickToken(token)}
          >
            <Face token={token} />
            <span class="unseen">{tokenName(token)}</span>
            {note && <span class="note">{note}</span>}
          </button>
        );
      })}
    </div>
  );
}
