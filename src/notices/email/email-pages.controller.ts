import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { hasLength, isStorableText } from '../../lib/text.js';
import { Access } from '../../platform/api/index.js';
import { ApiError } from '../../platform/errors.js';
import { SHORTEST_PASSWORD } from './email.dto.js';
import type { LinkKind } from './email.entity.js';
import { EmailService } from './email.service.js';
import { MailedLinks } from './mailed-links.js';
import { PasswordResets } from './password-resets.js';

const LONGEST_PASSWORD = 256;
const PASSWORD_FORM = form(
  `<p><label>New password, of ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters<br>
  <input name="password" type="password" autocomplete="new-password" minlength="${SHORTEST_PASSWORD}" required></label></p>`,
  'Set the password',
);

/** Where the links in mails lead. Mail scanners open links, so only a page's button does anything. */
@Controller('email')
@Access('anyone')
@ApiExcludeController()
export class EmailPagesController {
  constructor(
    private readonly emails: EmailService,
    private readonly resets: PasswordResets,
    private readonly links: MailedLinks,
  ) {}

  @Get('verify/:token')
  askToVerify(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const body = form('<p>Go on only if you asked for this mail.</p>', 'Verify');
    return this.ask(reply, 'verification', token, 'Verify your address', body);
  }

  @Post('verify/:token')
  @Access('anyone', { rate: 'sign-in' })
  verify(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return outcome(reply, this.emails.verify(token), 'Your address is verified');
  }

  @Get('undo/:token')
  askToUndo(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const advice = '<p>If someone else changed it, reset your password next, to sign them out.</p>';
    return this.ask(reply, 'undo', token, 'Put your address back', form(advice, 'Put it back'));
  }

  @Post('undo/:token')
  @Access('anyone', { rate: 'sign-in' })
  undo(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return outcome(reply, this.emails.undo(token), 'Your address is back');
  }

  @Get('unsubscribe/:token')
  askToUnsubscribe(@Res({ passthrough: true }) reply: FastifyReply): string {
    return page(reply, 'Stop mail about your games', form('', 'Unsubscribe'));
  }

  /** This is also the one click of RFC 8058. */
  @Post('unsubscribe/:token')
  unsubscribe(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return outcome(reply, this.emails.unsubscribe(token), 'You are unsubscribed');
  }

  @Get('reset/:token')
  askForPassword(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return this.ask(reply, 'reset', token, 'Reset your password', PASSWORD_FORM);
  }

  @Post('reset/:token')
  @Access('anyone', { rate: 'sign-in' })
  async reset(
    @Param('token') token: string,
    @Body('password') password: unknown,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    if (!isStorableText(password) || !hasLength(password, SHORTEST_PASSWORD, LONGEST_PASSWORD))
      return page(reply, 'That password is too short or too long', PASSWORD_FORM, 400);
    return outcome(
      reply,
      this.resets.complete(token, password),
      'Your password is changed, and every device is signed out',
    );
  }

  /** A link that is dead says so at once, before anyone fills in its form. */
  private ask(
    reply: FastifyReply,
    kind: LinkKind,
    token: string,
    title: string,
    body: string,
  ): Promise<string> {
    return outcome(reply, this.links.opened(kind, token), title, body);
  }
}

async function outcome(
  reply: FastifyReply,
  work: Promise<unknown>,
  title: string,
  body = '<p><a href="../../">Go to your games</a></p>',
): Promise<string> {
  try {
    await work;
    return page(reply, title, body);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'NOT_FOUND') throw error;
    const advice =
      '<p>It is wrong, used or out of date.</p><p><a href="../../#/account">Ask for a new one on your account page</a></p>';
    return page(reply, 'This link does not work', advice, 404);
  }
}

function form(fields: string, button: string): string {
  return `<form method="post">${fields}<button>${button}</button></form>`;
}

/** Nothing that a request holds is ever put in a page. */
function page(reply: FastifyReply, title: string, body: string, status = 200): string {
  reply.status(status).type('text/html; charset=utf-8').header('cache-control', 'no-store');
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>${title} · Marbled</title>
<link rel="icon" href="../../icon-192.png"><link rel="stylesheet" href="../../mail-page.css"></head>
<body><header><a href="../../"><img src="../../icon-192.png" alt="">Marbled</a></header><main><h1>${title}</h1>${body}</main></body>
</html>`;
}
