import type { LegalMove } from 'marbled/client';
import type { LocalGame } from 'marbled/local';
import { useEffect, useState } from 'preact/hooks';
import { showTime, wantsStillness } from '../board/motion.js';
import type { Scene } from '../game/scene.js';
import type { Link } from '../game/use-live-game.js';
import { PlainError } from '../shell/failures.js';
import { useEffectEvent } from '../shell/hooks.js';
import { say } from '../words/say.js';
import { bookOf, OWN_SEAT, sceneOf } from './scene-of.js';

interface Options {
  readonly hasBots: boolean;
  /** Called after every move, with the person's or with null. */
  readonly onMove: (own: LegalMove | null) => void;
}

/** Plays a game in the page. The bots move one at a time, each once the last move has been shown. */
export function useLocalTable(
  game: LocalGame,
  { hasBots, onMove }: Options,
): { scene: Scene; link: Link } {
  const [scene, setScene] = useState(() => sceneOf(game, bookOf(game)));
  const show = (own: LegalMove | null): void => {
    setScene(sceneOf(game, scene.book, scene));
    onMove(own);
  };
  const playBot = useEffectEvent(() => game.playBots(1) > 0 && show(null));
  useEffect(() => {
    const wait = scene.arrival && !wantsStillness() ? showTime(scene.arrival) : 0;
    const timer = hasBots ? setTimeout(() => playBot(), wait) : undefined;
    return () => clearTimeout(timer);
  }, [scene, hasBots]);

  const offered = ({ move }: { move: string }): LegalMove => {
    const found = scene.game.legalMoves.find((it) => it.move === move);
    if (!found) throw new PlainError(say('local.impossible'));
    return found;
  };
  const link: Link = {
    isConnected: true,
    move: (move) =>
      Promise.resolve(move)
        .then(offered)
        .then((own) => {
          game.move(own, OWN_SEAT);
          show(own);
        }),
    hint: () => Promise.resolve(offered(game.hint(OWN_SEAT))),
  };
  return { scene, link };
}
