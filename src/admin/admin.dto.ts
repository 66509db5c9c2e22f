import { AccountDto, PlayerDataQuery } from '../accounts/accounts.dto.js';
import { Reason, Void, Winner } from '../games/seats/hosting.dto.js';
import { GameId } from '../games/views/game-input.dto.js';
import {
  In,
  InputFields,
  InputType,
  Out,
  OutputType,
  pageOf,
  PageQuery,
} from '../platform/api/index.js';
import { BotIn } from '../players/bot-accounts.js';
import { LocaleIn } from '../players/locales.js';
import { Name, PLAYER_ID_EXAMPLE } from '../players/players.dto.js';
import { RecoveryCodeDto } from '../players/recovery/recovery.dto.js';

const PlayerId = In('id', 'The player’s id.', { path: 'id', example: PLAYER_ID_EXAMPLE });

export const AccountPage = pageOf(AccountDto, 'Account');

@InputFields()
export class FindPlayersQuery extends PageQuery {
  @In('string', 'An id, an external id, or part of a name or a login in any letter case.', {
    optional: true,
    tidy: (typed) => typed.trim(),
  })
  readonly q?: string | null;
}

@InputType('AdminCreatePlayerInput', 'A player to make.')
export class CreatePlayerInput {
  @Name('The name that others see.')
  readonly name!: string;

  @LocaleIn('The player’s language.')
  readonly locale?: string | null;

  @BotIn()
  readonly bot?: boolean | null;
}

@OutputType('NewPlayer', 'A player whom the operator has made, with the code that signs them in.')
export class NewPlayerDto extends RecoveryCodeDto {
  @Out('id', 'The player’s id.', { example: PLAYER_ID_EXAMPLE })
  readonly id!: string;

  @Out('string', 'The name that others see.', { example: 'North' })
  readonly name!: string;

  @Out('boolean', 'Whether it is a bot account.', { example: false })
  readonly bot!: boolean;
}

@InputType('AdminPlayerInput', 'Which player to act on.')
export class AdminPlayerInput {
  @PlayerId
  readonly id!: string;
}

@InputFields()
export class ExportPlayerQuery extends PlayerDataQuery {
  @PlayerId
  readonly id!: string;
}

@InputType('AdminUpdatePlayerInput', 'What to change of a player.')
export class UpdatePlayerInput extends AdminPlayerInput {
  @Name('A new name.', { optional: true })
  readonly name?: string | null;

  @In('boolean', 'Whether the player is banned.', { optional: true, example: true })
  readonly banned?: boolean | null;

  @In(
    'boolean',
    'With `banned: true`, also voids all their rated games. Lifting the ban does not undo it.',
    { optional: true, example: false },
  )
  readonly annul?: boolean | null;
}

@InputType('AdminGameInput', 'Which game to act on.')
export class AdminGameInput {
  @GameId
  readonly gameId!: string;
}

@InputType('AdminHideGameInput', 'Which game to hide.')
export class HideGameInput extends AdminGameInput {
  @In('boolean', 'False shows it again.', { optional: true, example: true })
  readonly hidden?: boolean | null;
}

@InputType('AdminCorrectResultInput', 'A game’s right result. Give `winner` or `void`.')
export class AdminCorrectResultInput extends AdminGameInput {
  @Winner
  readonly winner?: number | null;

  @Void
  readonly void?: boolean | null;

  @Reason
  readonly reason!: string;
}
