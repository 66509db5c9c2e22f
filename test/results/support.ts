/** A duel that the key hosts and `winner` wins, since `loser` resigns. Gives it as it ended. */
export async function duel(key, winner, loser, input = {}) {
  return loser.act(await key.seat([winner, loser], input), 'resign');
}

/** Every item of a list, read so many at a time. `between` runs after each page but the last. */
export async function paged(caller, path, limit, between?) {
  const items = [];
  for (let after = ''; ; await between?.(items)) {
    const page = await caller.read(
      `${path}${path.includes('?') ? '&' : '?'}limit=${limit}${after}`,
    );
    items.push(...page.items);
    if (page.next === null) return items;
    after = `&after=${page.next}`;
  }
}

export const idsOf = (games) => games.map(({ id }) => id);

export function recordsIn(text) {
  return text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
}

export async function exportOf(caller, query = '') {
  const { status, text, body } = await caller.get(`/v1/me/games/export${query}`);
  expect(status).toBe(200);
  return recordsIn(text ?? String(body));
}
