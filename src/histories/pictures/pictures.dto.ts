import { MomentQuery } from '../../games/views/game-input.dto.js';
import { asNamedValue, In, InputFields } from '../../platform/api/index.js';

@InputFields()
export class PictureQuery extends MomentQuery {
  @In('int', 'The seat whose arm is at the bottom; by default, 0. It shows no more cards.', {
    optional: true,
    max: 5,
  })
  readonly facing?: number | null;

  @In('string', 'With `holes`, each hole shows the number by which sentences name it.', {
    optional: true,
    tidy: asNamedValue,
    oneOf: ['holes'],
  })
  readonly labels?: string | null;
}
