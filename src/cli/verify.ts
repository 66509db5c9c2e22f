import type { GameState } from '../games/model/game.js';
import { plainText } from '../histories/pictures/drawing/index.js';
import { InvalidRecord, readRecord } from '../histories/records/record.js';
import { verifiedSteps } from '../histories/records/verify.js';
import { documentsIn } from './source.js';

/** Prints a verdict on each record in a source. The exit code is 1 if any fails. */
export async function verify(source: string, commitment: string | undefined): Promise<void> {
  const documents = await documentsIn(source);
  if (commitment && documents.length > 1)
    throw new Error('A commitment is for one game, but this holds several.');
  for (const [index, document] of documents.entries()) {
    const prefix = documents.length > 1 ? `Record ${index + 1}: ` : '';
    try {
      console.log(prefix + verdictOn(document, commitment).join('\n  '));
    } catch (error) {
      if (!(error instanceof InvalidRecord)) throw error;
      console.log(`${prefix}Failed (${error.reason}). ${plainText(error.message)}`);
      process.exitCode = 1;
    }
  }
}

function verdictOn(document: unknown, commitment: string | undefined): string[] {
  let last: GameState | undefined;
  for (const { state } of verifiedSteps(readRecord(document))) {
    if (commitment && state.settings.commitment !== commitment) {
      throw new InvalidRecord(
        1,
        'COMMITMENT_MISMATCH',
        'The seed is not the one that was committed to.',
      );
    }
    last = state;
  }
  if (!last) throw new Error('A record that verified has no entries');
  const { version, play, settings } = last;
  const checked = `all ${version} entries and ${play.draws} draws follow from the seed`;
  const caveats = [
    ...(settings.origin === 'seeded'
      ? ['The host chose the seed, and so could know every card and roll.']
      : []),
    ...(settings.forkOf
      ? ['This is a fork: the position and hands that it began with were given, not drawn.']
      : []),
    ...(settings.origin === 'setup'
      ? [
          'The position that this game began from, and any hands that came with it, were given, not drawn.',
        ]
      : []),
  ];
  if (!commitment) {
    return [
      `Self-consistent: ${checked}.`,
      'To prove more, give --commitment as you saw it before play.',
      ...caveats,
    ];
  }
  const verdict = settings.origin === 'seeded' ? 'Self-consistent' : 'Fair';
  return [`${verdict}: ${checked} that was committed to.`, ...caveats];
}
