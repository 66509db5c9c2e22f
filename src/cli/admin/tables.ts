/** How `marbled admin` shows each kind of answer to a person. */
import type { Account, Application, AuditEntry, Game, Schemas } from '../../client/index.js';
import { playerName } from '../../engine/index.js';
import { plainText } from '../../histories/pictures/drawing/plain-text.js';

export type Row = Readonly<Record<string, string | number | null>>;

/** Columns under their headings. No cell can drive the terminal. */
export function tableOf(rows: readonly Row[]): string {
  const [first] = rows;
  if (!first) return 'None.';
  const headings = Object.keys(first);
  const lines = [
    headings.map((it) => it.toUpperCase()),
    ...rows.map((row) => headings.map((it) => plainText(String(row[it] ?? '-')))),
  ];
  const widths = headings.map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0),
  );
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function applicationRow({ id, name, keys, limits }: Application): Row {
  return {
    id,
    keys: keys.length,
    'rate factor': limits.rateFactor,
    'max players': limits.maxPlayers,
    'max open games': limits.maxOpenGames,
    'max streams': limits.maxStreams,
    name,
  };
}

export function providerRow({ id, name, oidc }: Application): Row {
  return { id, issuer: oidc?.issuer ?? null, audience: oidc?.audience ?? null, name };
}

export function keyRow({ id, label, createdAt }: Application['keys'][number]): Row {
  return { id, created: createdAt, label };
}

export function accountRow(account: Account): Row {
  const { id, login, applicationId, externalId, banned } = account;
  return {
    id,
    banned: banned ? 'yes' : 'no',
    application: applicationId,
    'external id': externalId,
    login,
    name: playerName(account),
  };
}

export function gameRow({ id, status, ruleset, visibility, seats, result }: Game): Row {
  const players = seats.flatMap(({ player }) => (player ? playerName(player) : [])).join(', ');
  const ending = result && { winner: result.winner, reason: result.reason };
  return { id, status, game: ruleset.game, visibility, ...ending, players };
}

export function messageRow({ number, sentAt, author, text }: Schemas['Message']): Row {
  return {
    number: String(number),
    sent: sentAt,
    player: author.id,
    name: playerName(author),
    text,
  };
}

export function auditRow({ at, action, targetId, details }: AuditEntry): Row {
  return { at, action, target: targetId, details: JSON.stringify(details) };
}

/** `JSON.stringify` leaves some controls as they are, and a terminal would obey them. */
export function jsonOf(value: unknown): string {
  const escaped = (it: string): string => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escaped);
}
