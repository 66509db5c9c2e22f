#!/usr/bin/env bash
# Installs the tarball whose absolute path is given into an empty project, and uses it there.
set -euo pipefail

USE_IT='
  import assert from "node:assert";
  import { randomInt } from "node:crypto";
  import { MarbledClient } from "marbled/client";
  import { BOT_LEVELS, chooseMove } from "marbled/bots";
  import { chanceFrom, initialState, legalMoves, RULESETS, start, viewFor } from "marbled/engine";
  const { state } = start(initialState(RULESETS[0]), chanceFrom(() => randomInt));
  for (const level of BOT_LEVELS) {
    const { move } = chooseMove(level, viewFor(state, state.turn), Math.random);
    assert(legalMoves(state).some((legal) => legal.move === move), level);
  }
  const baseUrl = process.argv[1];
  const guest = new MarbledClient({ baseUrl });
  const client = guest.withToken((await guest.registerPlayer({ name: "Installer" })).token);
  const bots = [{ seat: 0, level: "strong" }, { seat: 1, level: "easy" }];
  const { id } = await client.createGame({ ruleset: RULESETS[3], seat: null, bots });
  for await (const entry of client.gameEvents(id)) assert(entry.version);
  assert((await client.gameReview(id)).standings.length > 0);
  for (const path of ["/", "/docs", "/graphql"]) {
    assert((await fetch(baseUrl + path, { headers: { accept: "text/html" } })).ok, path);
  }'

scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; wait; rm -rf "$scratch"' EXIT
cd "$scratch"

echo '{ "private": true }' > package.json
npm install --no-audit --no-fund --loglevel error "$1"
node_modules/.bin/marbled arena easy --against random --preset dog --games 2 > /dev/null
node_modules/.bin/marbled serve --port 0 --log-level warn > address &
server=$!
until grep -q http address; do kill -0 "$server" && sleep 0.5 || exit 1; done
node --input-type=module -e "$USE_IT" "$(grep -o 'http.*' address)"
kill "$server"
wait "$server"
server=
echo 'The installed package serves.'
