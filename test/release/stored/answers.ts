/** Requests that one program answered, kept so that another can be asked the same. */
import assert from 'node:assert/strict';
import { unannounced } from '../compare/withdrawn.js';

async function send(url, { token, method = 'GET', path, body, key }) {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
    ...(key && { 'idempotency-key': key }),
  };
  const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
  const isJson = /[/+]json/.test(response.headers.get('content-type'));
  return { status: response.status, body: await (isJson ? response.json() : response.text()) };
}

export async function exchange(url, request) {
  const answer = await send(url, request);
  const isAsMeant = request.status ? answer.status === request.status : answer.status < 300;
  assert(isAsMeant && !answer.body.errors, `${request.path} gave ${JSON.stringify(answer)}`);
  return { request, answer };
}

export async function expectSameAnswers(url, exchanges) {
  for (const { request, answer } of exchanges) {
    const found = unannounced(differences(answer, await send(url, request), request.path + ' '));
    assert(found.length === 0, found.slice(0, 10).join('\n'));
  }
}

/** How a later answer departs from an earlier one. Only new fields are no departure. */
export function differences(was, is, at = '') {
  const isNested = (value) => typeof value === 'object' && value !== null;
  if (!isNested(was) || !isNested(is) || Array.isArray(was) !== Array.isArray(is))
    return was === is ? [] : [`${at}: was ${JSON.stringify(was)}, is ${JSON.stringify(is)}`];
  if (Array.isArray(was) && was.length !== is.length)
    return [`${at}: had ${was.length} items, has ${is.length}`];
  return Object.keys(was).flatMap((key) => differences(was[key], is[key], `${at}.${key}`));
}
