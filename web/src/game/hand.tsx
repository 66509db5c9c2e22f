import { type Game, tokenOf } from 'marbled/client';
import type { JSX } from 'preact';
import { Face } from '../pieces/faces.js';
import { powerOf } from '../teach/powers.js';
import { tokenName } from '../text/names.js';
import { say } from '../words/say.js';
import { giftTo } from './deal.js';
import type { Scene } from './scene.js';
import type { Picking } from './use-picking.js';

type Note = 'gift' | 'new' | 'idle' | 'discard' | 'extra';

interface Props {
  readonly scene: Scene;
  readonly picking: Picking;
  /** The game whose moves can be picked, if any can. */
  readonly among: Game | null;
}

/** A card can be clicked even with no play, or out of turn: that is how a player learns what it does. */
export function Hand({ scene, picking, among }: Props): JSX.Element | null {
  const game = among ?? scene.game;
  const received = giftTo(scene.entries, game.you);
  const { hand, dice, bonus } = game.position;
  const extra = bonus !== null && among ? [bonus] : [];
  const tokens = [...extra, ...hand, ...dice.map((die) => `d${die}`)];
  const mine = game.seats.find(({ seat }) => seat === game.you);
  if (!mine && tokens.length === 0) return null;
  // Two decks have equal cards, and either does for the other, so the first stands for them all.
  const chosen = tokens.indexOf(picking.refused ?? picking.picker.picks.token ?? '');
  const noteOn = (token: string, index: number): Note | null => {
    if (index === tokens.indexOf(mine?.gift ?? '')) return 'gift';
    const novelty = index === tokens.indexOf(received ?? '') ? 'new' : null;
    if (!among) return novelty;
    const moves = game.legalMoves.filter((move) => tokenOf(move) === token);
    if (moves.length === 0) return 'idle';
    if (moves.every(({ kind }) => kind === 'discard')) return 'discard';
    return index < extra.length ? 'extra' : novelty;
  };
  return (
    <div
      class="hand"
      role="group"
      aria-label={say(dice.length > 0 ? 'game.hand.dice' : 'game.hand.cards')}
    >
      {tokens.map((token, index) => {
        const note = noteOn(token, index);
        return (
          <button
            key={`${token} ${tokens.slice(0, index).filter((it) => it === token).length}`}
            class={note === 'idle' ? 'token idle' : 'token'}
            data-token={token}
            title={powerOf(scene.book, token)}
            disabled={picking.isLocked}
            aria-pressed={index === chosen}
            onClick={() => picking.pickToken(token)}
          >
            <Face token={token} />
            <span class="unseen">{tokenName(token)}</span>
            {note && <span class="note">{say(`game.note.${note}`)}</span>}
          </button>
        );
      })}
    </div>
  );
}
