/** Who may do what with a tournament. */
import type { Refusal } from '../../games/access/conditions.js';
import type { Principal } from '../../identity/principal.js';
import { sharesTenant } from '../../identity/tenant.js';
import { ApiError } from '../../platform/errors.js';
import { isCode } from '../../platform/ids.js';
import { message } from '../../platform/words/message.js';
import type { EntrantRow } from '../store/entrant.entity.js';
import type { TournamentRow } from '../store/tournament.entity.js';
import { MOST_ENTRANTS } from './limits.js';

/** The same for a tournament that does not exist and for one that the caller may not know of. */
export const NO_SUCH_TOURNAMENT = ['NOT_FOUND', message('tournament.notFound')] as const;
export const NOT_WAITING = ['TOURNAMENT_NOT_WAITING', message('tournament.begun')] as const;
export const NOT_ORGANISER = ['FORBIDDEN', message('tournament.notOrganiser')] as const;

export interface Codes {
  readonly invite?: string | null;
  readonly watch?: string | null;
}

/** One caller at one tournament: all that a right is judged by. */
export interface Visit {
  readonly tournament: TournamentRow;
  readonly who: Principal;
  readonly presented: Codes;
  /** The entrants that name the caller, whether or not the caller has agreed. */
  readonly naming: readonly EntrantRow[];
}

export function isOpen({ status }: TournamentRow): boolean {
  return status === 'waiting' || status === 'playing';
}

/** An application's key is an organiser of all its tournaments, whoever made them. */
export function isOrganiser({ tournament, who: { playerId } }: Visit): boolean {
  return playerId !== null && [tournament.organiserId, tournament.applicationId].includes(playerId);
}

export function isMember(visit: Visit): boolean {
  return isOrganiser(visit) || visit.naming.length > 0;
}

export function hasEntered({ playerIds, awaitedIds }: EntrantRow, id: string | null): boolean {
  return id !== null && playerIds.includes(id) && !awaitedIds.includes(id);
}

export function ownEntrant({ naming, who }: Visit): EntrantRow | undefined {
  return naming.find((it) => hasEntered(it, who.playerId));
}

/** An organiser who plays cannot take a rival out of a running tournament. */
export function mayRemoveOthers(visit: Visit): boolean {
  return isOrganiser(visit) && (visit.tournament.status === 'waiting' || !ownEntrant(visit));
}

export function fullRefusal({ format }: TournamentRow): Refusal {
  return ['LIMIT_REACHED', message('tournament.full', { most: MOST_ENTRANTS[format] })];
}

export function hasRoom({ status, entrants, format }: TournamentRow): boolean {
  return status === 'waiting' && entrants < MOST_ENTRANTS[format];
}

/** A watch code is the only thing that shows an application's tournament to someone outside it. */
function watching(visit: Visit): Refusal | null {
  const { tournament, presented } = visit;
  if (isCode(presented.watch, tournament.watch)) return null;
  const isInvited = tournament.status === 'waiting' && isCode(presented.invite, tournament.invite);
  return knowing(visit, isInvited);
}

function knowing(visit: Visit, holdsCode = false): Refusal | null {
  const { tournament, who } = visit;
  const isPublic = tournament.visibility === 'public' && !who.needsCode;
  const sees = holdsCode || isMember(visit) || isPublic;
  return sees && sharesTenant(who, tournament) ? null : NO_SUCH_TOURNAMENT;
}

function open({ tournament }: Visit): Refusal | null {
  return isOpen(tournament) ? null : ['TOURNAMENT_ENDED', message('tournament.ended')];
}

function organising(visit: Visit): Refusal | null {
  return knowing(visit) ?? (isOrganiser(visit) ? open(visit) : NOT_ORGANISER);
}

function starting({ tournament: { status, entrants } }: Visit): Refusal | null {
  if (status !== 'waiting') return NOT_WAITING;
  return entrants < 2 ? ['TOO_FEW_ENTRANTS', message('tournament.tooFew')] : null;
}

/** Entry closes at the start. Only a Swiss takes back a team that has left it. */
function entering(visit: Visit): Refusal | null {
  const { tournament, who } = visit;
  const own = ownEntrant(visit);
  if (who.playerId === null) return ['UNAUTHENTICATED', message('token.needed')];
  if (own && own.status !== 'withdrawn') return ['ALREADY_ENTERED', message('entrant.already')];
  if (tournament.status === 'waiting') return hasRoom(tournament) ? null : fullRefusal(tournament);
  if (tournament.format !== 'swiss' || (!own && who.kind === 'player')) return NOT_WAITING;
  return own?.isRemoved ? ['FORBIDDEN', message('entrant.removed')] : null;
}

function withdrawing(visit: Visit): Refusal | null {
  const hasOwn = visit.naming.some(({ status }) => status !== 'withdrawn');
  return hasOwn || mayRemoveOthers(visit) ? null : ['FORBIDDEN', message('entrant.notYours')];
}

/** Each gives its refusal, or null. What depends on a request's input is left to the services. */
const RIGHTS = {
  tournament: watching,
  enterTournament: (visit) =>
    knowing(visit, isCode(visit.presented.invite, visit.tournament.invite)) ??
    open(visit) ??
    entering(visit),
  withdrawEntrant: (visit) => knowing(visit) ?? open(visit) ?? withdrawing(visit),
  startTournament: (visit) => organising(visit) ?? starting(visit),
  cancelTournament: organising,
} satisfies Record<string, (visit: Visit) => Refusal | null>;

export type Action = keyof typeof RIGHTS;

export const ACTIONS = Object.keys(RIGHTS) as readonly Action[];

export function actionsOf(visit: Visit): Action[] {
  return ACTIONS.filter((action) => RIGHTS[action](visit) === null);
}

export function admitted(visit: Visit, action: Action): Visit {
  const refusal = RIGHTS[action](visit);
  if (refusal) throw new ApiError(...refusal);
  return visit;
}
