import {
  In,
  InputFields,
  InputType,
  type JsonObject,
  Out,
  OutputType,
  pageOf,
} from '../platform/api/index.js';
import { BotIn } from '../players/bot-accounts.js';
import { LocaleIn, LocaleOut } from '../players/locales.js';
import { EXTERNAL_ID_EXAMPLE, ExternalId, Name, PlayerFields } from '../players/players.dto.js';

const METADATA_BYTES = 2048;
const LONGEST_TOKEN_SECONDS = 24 * 60 * 60;
export const USUAL_TOKEN_SECONDS = 60 * 60;

@OutputType('AppPlayer', 'One of an application’s players, as its key sees them.')
export class AppPlayerDto extends PlayerFields {
  @Out('string', 'What the application knows the player by.', { example: EXTERNAL_ID_EXAMPLE })
  readonly externalId!: string;

  @Out('metadata', 'What the application stored with the player.', { example: {} })
  readonly metadata!: object;

  @LocaleOut('The language of the player’s mail, pushes and notices.')
  readonly locale!: string | null;

  @Out('boolean', 'Whether the operator has banned the player.', { example: false })
  readonly banned!: boolean;

  @Out('time', 'When the player was made.')
  readonly createdAt!: Date;
}

export const AppPlayerPage = pageOf(AppPlayerDto, 'AppPlayer');

@OutputType('ShortLivedToken', 'A token for a player’s own browser or phone.')
export class ShortLivedTokenDto {
  @Out('string', 'Send it as `Authorization: Bearer`. It is shown only this once.', {
    example: 'mbs_EXAMPLE',
  })
  readonly token!: string;

  @Out('time', 'It stops working then, and its streams close.')
  readonly expiresAt!: Date;
}

@InputFields()
export class AppPlayerQuery {
  @ExternalId({ path: 'externalId' })
  readonly externalId!: string;
}

@InputType('DeleteAppPlayerInput', 'Which of the application’s players to delete.')
export class DeleteAppPlayerInput extends AppPlayerQuery {}

@InputType('PutAppPlayerInput', 'One of the application’s players, new or not.')
export class PutAppPlayerInput extends AppPlayerQuery {
  @Name('The name that others see.')
  readonly name!: string;

  @In(
    'metadata',
    `Up to ${METADATA_BYTES} bytes of your own, which no other player sees. If it is left out, what was stored stays.`,
    { optional: true, max: METADATA_BYTES },
  )
  readonly metadata?: JsonObject | null;

  @LocaleIn('The player’s language. If it is left out, what was stored stays.')
  readonly locale?: string | null;

  @BotIn(' A change may only repeat it.')
  readonly bot?: boolean | null;
}

@InputType('CreateAppPlayerTokenInput', 'Whom a token is for, and for how long.')
export class CreateAppPlayerTokenInput extends AppPlayerQuery {
  @In('int', 'How long it lasts; by default, an hour.', {
    optional: true,
    min: 1,
    max: LONGEST_TOKEN_SECONDS,
    example: USUAL_TOKEN_SECONDS,
  })
  readonly seconds?: number | null;
}
