import type { FastifyReply } from 'fastify';
import { securityHeadersOf } from '../../platform/http/security-headers.js';
import { wordsIn } from '../../platform/words/catalogues.js';
import type { Message } from '../../platform/words/message.js';
import { languageOfAnswer } from '../../platform/words/negotiation.js';

/** What a page that a mail links to shows. Nothing that a request holds is ever put in one. */
export interface MailPage {
  readonly title: Message;
  readonly advice?: Message;
  /** A link to a place in the web client, such as `#/account`. */
  readonly link?: { readonly text: Message; readonly to: string };
  /** It posts to the page's own address, and so keeps its `?lang=`. */
  readonly button?: Message;
  readonly password?: { readonly label: Message; readonly shortest: number };
}

/** Sets the answer's status and headers, and gives its body. */
export function sendPage(reply: FastifyReply, page: MailPage, status = 200): string {
  const words = wordsIn(languageOfAnswer(reply.request));
  const say = (it: Message): string =>
    words.say(it).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const { title, advice, link, button, password } = page;
  const fields = [
    advice && `<p>${say(advice)}</p>`,
    link && `<p><a href="../../${link.to}">${say(link.text)}</a></p>`,
    password &&
      `<p><label>${say(password.label)}<br>
  <input name="password" type="password" autocomplete="new-password" minlength="${password.shortest}" required></label></p>`,
  ].join('');
  const body = button
    ? `<form method="post">${fields}<button>${say(button)}</button></form>`
    : fields;

  // Its address is the API's, whose policy would refuse it its style and its icon.
  reply.headers(securityHeadersOf('page', reply.request.protocol));
  reply.status(status).type('text/html; charset=utf-8');
  reply.headers({ 'cache-control': 'no-store', 'content-language': words.language });
  return `<!doctype html>
<html lang="${words.language}" dir="${words.direction}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>${say(title)} · Marbled</title>
<link rel="icon" href="../../icon-192.png"><link rel="stylesheet" href="../../mail-page.css"></head>
<body><header><a href="../../"><img src="../../icon-192.png" alt="">Marbled</a></header><main><h1>${say(title)}</h1>${body}</main></body>
</html>`;
}
