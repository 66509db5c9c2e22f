/** Finds a bot's account, or makes it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isApiError, type MarbledClient, type Me } from '../../client/index.js';
import { isPassing } from '../../client/retrying.js';
import { say, warn } from './say.js';
import { savedToken, saveToken } from './token-file.js';

const RETRY_MS = 2000;
const HOW_TO_GET_IN =
  'Set MARBLED_TOKEN to a bot account’s token, or MARBLED_CODE to a code from the operator, who gets one with: marbled admin players create NAME --bot';

export interface AccountWanted {
  readonly url: string;
  readonly name: string;
  readonly tokenFile: string;
}

export interface Account {
  readonly client: MarbledClient;
  readonly me: Me;
}

export async function botAccount(nobody: MarbledClient, wanted: AccountWanted): Promise<Account> {
  const given = secretIn('MARBLED_TOKEN');
  const account = given
    ? await accountOf(nobody, given)
    : ((await savedAccount(nobody, wanted)) ?? (await newAccount(nobody, wanted)));
  if (account.me.bot) return account;
  const source = given ? 'MARBLED_TOKEN' : wanted.tokenFile;
  throw new Error(
    `The token in ${source} is that of ${account.me.name}, which is not a bot account. Remove it, and a bot account is registered.`,
  );
}

/** Not a flag, which every user of the machine could read in the list of processes. */
function secretIn(variable: string): string | null {
  const secret = process.env[variable]?.trim() || null;
  if (secret && /[^ -~]/.test(secret)) throw new Error(`${variable} holds what it never would.`);
  return secret;
}

async function accountOf(nobody: MarbledClient, token: string): Promise<Account> {
  const client = nobody.withToken(token);
  return { client, me: await client.me() };
}

/** The service has been at this URL before, so it is waited for. */
async function savedAccount(
  nobody: MarbledClient,
  { url, tokenFile }: AccountWanted,
): Promise<Account | null> {
  const token = await savedToken(tokenFile, url);
  if (token === null) return null;
  for (let isFirst = true; ; isFirst = false) {
    try {
      return await accountOf(nobody, token);
    } catch (cause) {
      if (isApiError(cause, 'UNAUTHENTICATED')) {
        if (secretIn('MARBLED_CODE')) return null;
        const remedy = 'Set MARBLED_CODE to a recovery code, or remove the file to register anew.';
        throw new Error(`The service refuses the token in ${tokenFile}. ${remedy}`, { cause });
      }
      if (!isPassing(cause)) throw cause;
      if (isFirst) warn(`Waiting for the service at ${url}.`);
      await sleep(RETRY_MS);
    }
  }
}

async function newAccount(
  nobody: MarbledClient,
  { url, name, tokenFile }: AccountWanted,
): Promise<Account> {
  const code = secretIn('MARBLED_CODE');
  const token = await saveToken(tokenFile, url, () =>
    code
      ? nobody.recoverAccount({ code, label: 'marbled bot' })
      : nobody.registerPlayer({ name, bot: true }),
  ).catch((cause: Error) => {
    if (isApiError(cause, 'REGISTRATION_CLOSED'))
      throw new Error(`Registration is not open at ${url}. ${HOW_TO_GET_IN}`, { cause });
    throw isApiError(cause) && cause.field === 'name' ? new Error(`--${cause.message}`) : cause;
  });
  say(`The token is kept in ${tokenFile}.`);
  return accountOf(nobody, token);
}
