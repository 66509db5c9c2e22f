import { Body, Controller, Get, Headers, HttpCode, Put, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../platform/api/index.js';
import { invalidInput } from '../platform/errors.js';

const COOKIE = /(?:^|; )marbled-tokens=([\w.-]+)/;
const TOKEN = /^[\w-]{1,100}$/;
const MOST_GUESTS = 20;
/** The longest that browsers keep a cookie. Each visit renews it. */
const LIFE_SECONDS = 400 * 86_400;

/**
 * Keeps a copy of the web client's tokens in a cookie, because Safari erases what scripts have stored
 * after seven days without a visit, and a guest has nothing but a token. The cookie goes to this one
 * address and authorises nothing. No other site can read or set it, since CORS allows no credentials.
 */
@Controller('browser/tokens')
@Access('anyone', { evenIfClosed: true })
@ApiExcludeController()
export class SpareKeysController {
  @Get()
  read(
    @Headers('cookie') cookies: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): { player: string | null; guests: string[] } {
    const [player, ...guests] = COOKIE.exec(cookies ?? '')?.[1]?.split('.') ?? [];
    reply.header('cache-control', 'private, no-store');
    return { player: player || null, guests };
  }

  @Put()
  @HttpCode(204)
  save(
    @Body('player') player: unknown,
    @Body('guests') guests: unknown,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): void {
    if (player !== null && !isToken(player))
      throw invalidInput('player', 'must be a token or null.');
    if (!Array.isArray(guests) || guests.length > MOST_GUESTS || !guests.every(isToken))
      throw invalidInput('guests', `must be a list of at most ${MOST_GUESTS} tokens.`);
    const value = [player ?? '', ...guests].join('.');
    // With no Path it belongs to the address's own folder, under whatever prefix a proxy adds.
    const terms = `Max-Age=${value ? LIFE_SECONDS : 0}; HttpOnly; SameSite=Strict`;
    const secure = reply.request.protocol === 'https' ? '; Secure' : '';
    reply.header('set-cookie', `marbled-tokens=${value}; ${terms}${secure}`);
  }
}

function isToken(value: unknown): value is string {
  return typeof value === 'string' && TOKEN.test(value);
}
