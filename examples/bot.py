"""A bot for Tock and Marbles that uses only Python's standard library, and knows no rule.

Usage: python3 examples/bot.py [URL [INVITE_CODE]]

With an invite code it joins that game. Without, it plays Tock with the service's own bots.
"""

import http.client
import json
import sys
import time
import urllib.error
import urllib.request
import uuid

BASE = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:3000"
CONNECTION_LOST = (OSError, http.client.HTTPException)


class Refused(Exception):
    """The service understood a request and said no. `args` are its code and its sentence."""


def send(token, path, body=None):
    """Opens a request. Each retry carries the same key, so a move is never made twice."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{BASE}/v1{path}", data, headers)
    for attempt in range(8):
        wait = 0.25 * 2**attempt
        try:
            # A stream says something every 15 seconds, so a longer silence means that it is dead.
            return urllib.request.urlopen(request, timeout=40)
        except urllib.error.HTTPError as error:
            if error.code < 500 and error.code != 429:
                problem = json.load(error)
                raise Refused(problem["code"], problem["detail"]) from None
            wait = float(error.headers.get("Retry-After", wait))
        except CONNECTION_LOST:
            pass
        time.sleep(wait)
    sys.exit(f"{BASE} does not answer.")


def call(token, path, body=None):
    with send(token, path, body) as response:
        return json.load(response)


def follow(token, game):
    """Yields the game as it is, and then after each entry. It resumes where a stream broke off."""
    yield game
    while not game["result"]:
        path = f"/games/{game['id']}/stream?include=game&after={game['version']}"
        try:
            with send(token, path) as stream:
                for line in stream:
                    if line.startswith(b"data:") and line.endswith(b"\n"):
                        game = json.loads(line[5:])["game"]
                        yield game
        except CONNECTION_LOST:
            time.sleep(1)


def worth(move):
    """Likes captures best, then reaching home, then starting a marble."""
    captures = sum(len(part["captures"]) for part in move["parts"])
    arrivals = sum(part["to"][0] == "h" and part["from"][0] != "h" for part in move["parts"])
    return 4 * captures + 3 * arrivals + 2 * (move["kind"] == "start") + bool(move["parts"])


def sit_down(token):
    if len(sys.argv) > 2:
        table = call(token, f"/invites/{sys.argv[2]}")
        joining = {"invite": sys.argv[2], "entropy": str(uuid.uuid4())}
        return call(token, f"/games/{table['id']}/join", joining)
    bots = [{"seat": seat, "level": "easy"} for seat in (1, 2, 3)]
    return call(token, "/games", {"ruleset": {"game": "tock"}, "bots": bots})


def main():
    token = call(None, "/players", {"name": "Python bot"})["token"]
    for game in follow(token, sit_down(token)):
        if game["legalMoves"]:
            move = {"move": max(game["legalMoves"], key=worth)["move"], "version": game["version"]}
            try:
                call(token, f"/games/{game['id']}/moves", move)
            except Refused as refusal:
                # The game has moved on since this entry, and the stream is about to say how.
                if refusal.args[0] not in ("STALE_VERSION", "GAME_NOT_RUNNING"):
                    raise
    won = game["result"]["winner"] == game["seats"][game["you"]]["team"]
    print(f"The bot {'won' if won else 'lost'} at version {game['version']}.")


if __name__ == "__main__":
    main()
