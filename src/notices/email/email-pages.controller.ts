import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { hasLength, isStorableText } from '../../lib/text.js';
import { Access } from '../../platform/api/index.js';
import { ApiError } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { SHORTEST_PASSWORD } from './email.dto.js';
import { EmailService } from './email.service.js';
import { type MailPage, sendPage } from './mail-page.js';
import { MailedLinks } from './mailed-links.js';
import { PasswordResets } from './password-resets.js';

const LONGEST_PASSWORD = 256;
const PASSWORD_FORM: MailPage = {
  title: message('page.reset.title'),
  password: {
    label: message('page.reset.label', { min: SHORTEST_PASSWORD, max: LONGEST_PASSWORD }),
    shortest: SHORTEST_PASSWORD,
  },
  button: message('page.reset.button'),
};
const DEAD_LINK: MailPage = {
  title: message('page.dead.title'),
  advice: message('page.dead.advice'),
  link: { text: message('page.dead.link'), to: '#/account' },
};

/** Where the links in mails lead. Mail scanners open links, so only a page's button does anything. */
@Controller('email')
@Access('anyone', { evenIfClosed: true })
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
    return outcome(reply, this.links.opened('verification', token), question('verify'));
  }

  @Post('verify/:token')
  @Access('anyone', { rate: 'sign-in', evenIfClosed: true })
  verify(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return outcome(reply, this.emails.verify(token), done('verify'));
  }

  @Get('undo/:token')
  askToUndo(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return outcome(reply, this.links.opened('undo', token), question('undo'));
  }

  @Post('undo/:token')
  @Access('anyone', { rate: 'sign-in', evenIfClosed: true })
  undo(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return outcome(reply, this.emails.undo(token), done('undo'));
  }

  @Get('unsubscribe/:token')
  askToUnsubscribe(@Res({ passthrough: true }) reply: FastifyReply): string {
    const title = message('page.unsubscribe.title');
    return sendPage(reply, { title, button: message('page.unsubscribe.button') });
  }

  /** This is also the one click of RFC 8058. */
  @Post('unsubscribe/:token')
  unsubscribe(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return outcome(reply, this.emails.unsubscribe(token), done('unsubscribe'));
  }

  @Get('reset/:token')
  askForPassword(
    @Param('token') token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    return outcome(reply, this.links.opened('reset', token), PASSWORD_FORM);
  }

  @Post('reset/:token')
  @Access('anyone', { rate: 'sign-in', evenIfClosed: true })
  async reset(
    @Param('token') token: string,
    @Body('password') password: unknown,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    if (!isStorableText(password) || !hasLength(password, SHORTEST_PASSWORD, LONGEST_PASSWORD))
      return sendPage(reply, { ...PASSWORD_FORM, title: message('page.reset.unfit') }, 400);
    return outcome(reply, this.resets.complete(token, password), done('reset'));
  }
}

function question(step: 'verify' | 'undo'): MailPage {
  return {
    title: message(`page.${step}.title`),
    advice: message(`page.${step}.advice`),
    button: message(`page.${step}.button`),
  };
}

function done(step: 'verify' | 'undo' | 'unsubscribe' | 'reset'): MailPage {
  return { title: message(`page.${step}.done`), link: { text: message('page.toGames'), to: '' } };
}

/** The page, unless the work finds its link dead. That is said at once, before anyone fills in a form. */
async function outcome(
  reply: FastifyReply,
  work: Promise<unknown>,
  page: MailPage,
): Promise<string> {
  try {
    await work;
    return sendPage(reply, page);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'NOT_FOUND') throw error;
    return sendPage(reply, DEAD_LINK, 404);
  }
}
