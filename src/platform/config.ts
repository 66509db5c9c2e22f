import { isIssuerUrl, ISSUER_RULE } from '../lib/secure-url.js';

/** Turns a setting's text into its value, or throws an error that says what was expected. */
type Parser<T> = (text: string) => T;

export interface Setting<T = unknown> {
  /** The environment variable. Its flag is the same in lower case with dashes. */
  readonly name: string;
  readonly parse: Parser<T>;
  readonly fallback: T;
  readonly about: string;
}

export type SettingReader = <T>(setting: Setting<T>) => T;

const text: Parser<string> = (value) => value;

function whole(least: number, most = Number.MAX_SAFE_INTEGER): Parser<number> {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most)
      return Number(value);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `${least} to ${most}`;
    throw new Error(`must be a whole number, ${range}`);
  };
}

function oneOf<Choice extends string>(...choices: readonly Choice[]): Parser<Choice> {
  return (value) => {
    const choice = choices.find((it) => it === value.trim().toLowerCase());
    if (choice) return choice;
    throw new Error(`must be one of ${choices.join(', ')}`);
  };
}

const toggle: Parser<boolean> = (value) => {
  if (/^(on|true|1)$/i.test(value)) return true;
  if (/^(off|false|0)$/i.test(value)) return false;
  throw new Error('must be on, off, true or false');
};

const postgresUrl: Parser<string> = (value) => {
  if (/^postgres(ql)?:\/\//.test(value)) return value;
  throw new Error('must be a URL that begins with postgres://');
};

function urlOf(...schemes: readonly string[]): Parser<string> {
  return (value) => {
    const url = value.trim();
    if (URL.canParse(url) && schemes.some((it) => url.toLowerCase().startsWith(it))) return url;
    throw new Error(`must be a URL that begins with ${schemes.join(' or ')}`);
  };
}

const baseUrl: Parser<string> = (value) => {
  const { origin, pathname } = new URL(urlOf('https://', 'http://')(value));
  return origin + pathname.replace(/\/+$/, '');
};

const sender: Parser<string> = (value) => {
  if (/^.*\S@\S.*$/.test(value)) return value;
  throw new Error('must be an email address, with a name before it or not');
};

/** Apple's push service refuses a contact whose host is not a domain on the internet. */
const pushContact: Parser<string> = (value) => {
  const contact = urlOf('mailto:', 'https://')(value);
  const { protocol, hostname, pathname } = new URL(contact);
  const host = protocol === 'mailto:' ? (pathname.split('@')[1] ?? '') : hostname;
  if (/\.(?!(localhost|localdomain|local|internal)\.?$)[a-z][a-z\d-]+\.?$/i.test(host))
    return contact;
  throw new Error(
    'must be at a public domain, as mailto:you@example.com is, or Apple refuses every push',
  );
};

const issuer: Parser<string> = (value) => {
  if (isIssuerUrl(value.trim())) return value.trim();
  throw new Error(ISSUER_RULE);
};

const SHORTEST_TOKEN = 32;

const token: Parser<string> = (value) => {
  if (value.length >= SHORTEST_TOKEN && /^[!-~]+$/.test(value)) return value;
  throw new Error(
    `must be ${SHORTEST_TOKEN} or more ASCII characters with no space, as \`openssl rand -hex 32\` gives`,
  );
};

export const REGISTRATIONS = ['open', 'invite', 'closed'] as const;

const count = whole(1);
const logLevel = oneOf('debug', 'info', 'warn', 'error', 'silent');
const KIB = 1024;

/** Every setting of the service. */
// prettier-ignore
export class Config {
  readonly port = this.of('PORT', whole(0, 65535), 3000, 'port to listen on; 0 takes a free one');
  readonly host = this.of('HOST', text, '127.0.0.1', 'address to listen on');
  readonly databaseUrl = this.of<string | null>('DATABASE_URL', postgresUrl, null, 'a Postgres 15+ server; without it, the embedded database');
  readonly listenUrl = this.of<string | null>('LISTEN_URL', postgresUrl, null, 'a direct connection for LISTEN, if DATABASE_URL is a pooler');
  readonly dataDir = this.of('DATA_DIR', text, './data', 'folder of the embedded database');
  readonly poolSize = this.of('POOL_SIZE', whole(2), 10, 'connections to Postgres');
  readonly logLevel = this.of('LOG_LEVEL', logLevel, 'info', 'debug, info, warn, error or silent');
  readonly trustProxy = this.of<string | null>('TRUST_PROXY', text, null, 'addresses or CIDR ranges of proxies whose X-Forwarded-For is believed');
  readonly corsOrigins = this.of('CORS_ORIGINS', text, '*', 'origins that browsers may call from, separated by commas');
  readonly webhookAllowPrivate = this.of('WEBHOOK_ALLOW_PRIVATE', toggle, false, 'let webhooks and pushes go to loopback and private addresses');
  readonly adminToken = this.of<string | null>('ADMIN_TOKEN', token, null, 'the bearer token of the admin API; without it, there is none');
  readonly metricsToken = this.of<string | null>('METRICS_TOKEN', token, null, 'a bearer token that opens /metrics and nothing else; the admin token opens it too');
  readonly registration = this.of('REGISTRATION', oneOf(...REGISTRATIONS), 'open', 'who may register: open, invite or closed');
  readonly oidcIssuer = this.of<string | null>('OIDC_ISSUER', issuer, null, 'an OpenID provider whose users may sign in');
  readonly oidcClientId = this.of<string | null>('OIDC_CLIENT_ID', text, null, 'this service’s client id at that provider');
  readonly oidcClientSecret = this.of<string | null>('OIDC_CLIENT_SECRET', text, null, 'its client secret, if the provider gave one');
  readonly oidcName = this.of<string | null>('OIDC_NAME', text, null, 'what the sign-in button calls the provider; without it, its host name');
  readonly publicUrl = this.of<string | null>('PUBLIC_URL', baseUrl, null, 'where people reach this service, for the links in mails and pushes');
  readonly smtpUrl = this.of<string | null>('SMTP_URL', urlOf('smtp://', 'smtps://'), null, 'the mail server; with PUBLIC_URL, it turns email on');
  readonly mailFrom = this.of<string | null>('MAIL_FROM', sender, null, 'the sender of mails; without it, marbled@ the host of PUBLIC_URL');
  readonly mailDelaySeconds = this.of('MAIL_DELAY_SECONDS', whole(0, 86_400), 300, 'how long news waits before it is mailed');
  readonly pushContact = this.of<string | null>('PUSH_CONTACT', pushContact, null, 'a mailto: or https: URL at which push services can reach you; it turns Web Push on');
  readonly botThreads = this.of('BOT_THREADS', count, 1, 'worker threads that one caller, or one host’s bots, may use at once');
  readonly cachedGames = this.of('CACHED_GAMES', count, 10_000, 'games kept in memory');

  readonly rateLimit = this.of('RATE_LIMIT', toggle, true, 'off lifts the limits on rates, streams and open games, for load tests');
  readonly rateMoves = this.of('RATE_MOVES', count, 6000, 'moves a minute for each player');
  readonly rateReads = this.of('RATE_READS', count, 6000, 'reads a minute for each player');
  readonly rateWrites = this.of('RATE_WRITES', count, 600, 'other changes a minute for each player');
  readonly rateHeavy = this.of('RATE_HEAVY', count, 120, 'hints, reviews, imports and exports a minute for each player');
  readonly ratePictures = this.of('RATE_PICTURES', count, 300, 'PNG pictures a minute for each player');
  readonly rateSignIns = this.of('RATE_SIGN_INS', count, 60, 'registrations, sign-ins and changes of password a minute for each player');
  readonly rateMessages = this.of('RATE_MESSAGES', count, 20, 'messages a minute for each player in each game');
  readonly rateAddressFactor = this.of('RATE_ADDRESS_FACTOR', count, 5, 'players’ allowances that one address may use');

  readonly maxBodyBytes = this.of('MAX_BODY_BYTES', whole(KIB), 64 * KIB, 'size of a request body or WebSocket message');
  readonly maxImportBytes = this.of('MAX_IMPORT_BYTES', whole(KIB), 8 * KIB * KIB, 'size of a game record to import');
  readonly maxPageSize = this.of('MAX_PAGE_SIZE', count, 1000, 'items on a page');
  readonly maxStreams = this.of('MAX_STREAMS', count, 100, 'open streams and subscriptions for each player');
  readonly maxOpenGames = this.of('MAX_OPEN_GAMES', count, 500, 'waiting and running games for each player');
  readonly maxMessages = this.of('MAX_MESSAGES', count, 500, 'messages for each player in each game');
  readonly maxWebhooks = this.of('MAX_WEBHOOKS', count, 10, 'webhooks for each player');
  readonly maxQueryDepth = this.of('MAX_QUERY_DEPTH', count, 12, 'depth of a GraphQL operation');
  readonly maxQueryCost = this.of('MAX_QUERY_COST', count, 500_000, 'fields that a GraphQL operation may resolve');
  readonly maxQueryAliases = this.of('MAX_QUERY_ALIASES', count, 30, 'aliases and repeated fields in a GraphQL operation');

  readonly appRateFactor = this.of('APP_RATE_FACTOR', count, 200, 'players’ allowances that one application may use');
  readonly appMaxPlayers = this.of('APP_MAX_PLAYERS', count, 100_000, 'players for each application');
  readonly appMaxOpenGames = this.of('APP_MAX_OPEN_GAMES', count, 50_000, 'waiting and running games for each application');
  readonly appMaxStreams = this.of('APP_MAX_STREAMS', count, 20_000, 'open streams and subscriptions for each application');

  constructor(private readonly read: SettingReader) {}

  /** Reads each setting from `values` by its variable's name. An empty text counts as unset. */
  static from(values: Readonly<Record<string, string | undefined>>): Config {
    const config = new Config(({ name, parse, fallback }) => {
      const value = values[name];
      try {
        return value ? parse(value) : fallback;
      } catch (cause) {
        throw new Error(`${name} ${(cause as Error).message}.`, { cause });
      }
    });
    if (!config.oidcIssuer !== !config.oidcClientId)
      throw new Error('OIDC_ISSUER and OIDC_CLIENT_ID must be set together.');
    return config;
  }

  static settings(): Setting[] {
    const settings: Setting[] = [];
    new Config((setting) => {
      settings.push(setting);
      return setting.fallback;
    });
    return settings;
  }

  private of<T>(name: string, parse: Parser<T>, fallback: T, about: string): T {
    return this.read({ name, parse, fallback, about });
  }
}
