import { Injectable } from '@nestjs/common';
import { DECKS, type PlayEvent, type PlayView, rulesOf } from '../engine/index.js';
import type { DealProofDto, DeckKindDto, DrawDto, GameDeckDto } from './decks.dto.js';
import { type ChanceSource, commitmentTo } from './fair-chance.js';

export interface VersionedEvent {
  readonly version: number;
  readonly event: PlayEvent;
}

@Injectable()
export class DecksService {
  kinds(): readonly DeckKindDto[] {
    return DECKS;
  }

  deckOf(view: PlayView, commitment: string): GameDeckDto {
    const { stackSize, discards, dealer } = view;
    return { kind: rulesOf(view).deck?.id ?? null, stackSize, discards, dealer, commitment };
  }

  /** Gives the seed away, so it is only for a game that has ended. */
  proofOf({ seed, entropy }: ChanceSource, events: readonly VersionedEvent[]): DealProofDto {
    const draws = events
      .flatMap(({ version, event }) => {
        const outcome = outcomeOf(event);
        return outcome ? { version, event: event.type, cards: [], dice: [], ...outcome } : [];
      })
      .map((it, draw): DrawDto => ({ draw, ...it }));
    return { algorithm: 'hmac-sha256/1', commitment: commitmentTo(seed), seed, entropy, draws };
  }
}

function outcomeOf(event: PlayEvent): (Partial<DrawDto> & { seat: number }) | null {
  switch (event.type) {
    case 'DealerDrawn':
    case 'DeckShuffled':
      return { seat: event.seat, cards: event.cards };
    case 'DiceRolled':
      return { seat: event.seat, dice: event.dice };
    case 'FirstTurnRolled':
      return { seat: event.seat, dice: [event.die] };
    default:
      return null;
  }
}
