// Written by `npm run words` from the files in en/. Edit those.
import type { Pattern } from './pattern.js';

/** By the key of each message, the values that it needs. */
export interface ParamNames {
  "start.does": never;
  "start.noneInBase": "token";
  "leave-centre.does": never;
  "move.does": "isBack" | "steps" | "sweeps" | "ignoresBlockers";
  "move.noSteps": never;
  "move.needsSweep": never;
  "split.does": "parts" | "steps" | "sweeps";
  "split.rule": never;
  "split.handsOn": never;
  "split.lacking": "token";
  "split.marbleRepeated": "from";
  "split.incomplete": "to" | "spent" | "due";
  "split.tooManyParts": "most";
  "split.hitFirst": "from";
  "split.needsTwoParts": "steps";
  "split.onlyOne": never;
  "swap.does": "isAnyTwo";
  "swap.lacking": "token";
  "swap.movesNothing": "token";
  "swap.noPair": never;
  "swap.fixed": "place" | "hole";
  "swap.withItself": "first" | "second";
  "swap.notATrade": "first" | "second";
  "push.does": "passesHome" | "steps";
  "push.rule": never;
  "push.ruleOfPassingHome": never;
  "bump.does": never;
  "bump.noTarget": "token";
  "wild.does": never;
  "wild.onlyJoker": never;
  "force-discard.does": never;
  "force-discard.rule": never;
  "force-discard.deed": "card";
  "list.orElse": "first" | "rest";
  "name.card": "rank" | "suit";
  "name.face": "rank";
  "name.colourFace": "colour" | "name";
  "name.hole.track": "number";
  "name.hole.home": "number";
  "name.hole.base": never;
  "name.hole.centre": never;
  "name.seat": "seat";
  "name.bot": "seat" | "level";
  "name.namesake": "name" | "seat";
  "name.stranger": never;
  "time.days": "count";
  "time.hours": "count";
  "time.minutes": "count";
  "time.seconds": "count";
  "told.deeds": "name" | "deeds";
  "told.plannedDeeds": "name" | "deeds";
  "told.automaticDeeds": "name" | "deeds";
  "told.deedsOfStandIn": "name" | "deeds";
  "deed.playsCard": "card";
  "deed.playsDie": "die";
  "deed.discards": "card";
  "deed.passes": never;
  "deed.foldsHand": never;
  "deed.foldsCards": "cards";
  "deed.gives": "card" | "receiver";
  "deed.choosesGift": "card" | "receiver";
  "deed.getsGift": "card" | "giver";
  "deed.rolls": "count" | "first" | "second";
  "deed.rollsForFirstTurn": "die";
  "deed.cannotUseDice": "count" | "first";
  "deed.hasNoPlay": never;
  "deed.losesTurn": never;
  "deed.getsFirstJack": never;
  "deed.dealsByLot": never;
  "deed.takesOverDeal": never;
  "deed.shuffles": "source";
  "deed.drawsCards": "cards";
  "deed.drawsHidden": "count";
  "deed.starts": "isOwn" | "to" | "owner";
  "deed.leavesCentre": "isOwn" | "to" | "owner";
  "deed.jumps": "isOwn" | "from" | "to" | "owner";
  "deed.promotes": "isOwn" | "to" | "owner";
  "deed.moves.forward": "isOwn" | "steps" | "to" | "owner";
  "deed.moves.back": "isOwn" | "steps" | "to" | "owner";
  "deed.moves.intoCentre": "isOwn" | "steps" | "from" | "owner";
  "deed.moves.byCorners": "isOwn" | "steps" | "from" | "to" | "owner";
  "deed.pushes.byCorners": "owner" | "steps" | "from" | "to";
  "deed.pushes.forward": "owner" | "steps" | "to";
  "deed.pushes.intoCentre": "owner" | "steps" | "from";
  "deed.swapsOneColour": "isOwn" | "from" | "to" | "owner";
  "deed.swaps": "isOwn" | "from" | "other" | "to" | "owner";
  "deed.captures": "victims";
  "victims.own": "count";
  "victims.others": "count" | "owner";
  "told.extraCard": "name" | "card";
  "told.mustDiscard": "name";
  "told.evenDeal": "count";
  "told.unevenDeal": never;
  "told.holds": "name" | "cards";
  "told.leads": "name";
  "told.exchangeBegins": never;
  "told.exchangeEnds": never;
  "told.positionSet": never;
  "told.newDeadline": "name";
  "told.concedes": "count" | "names";
  "win.home": "count" | "names";
  "win.host": "count" | "names";
  "win.resignation": "count" | "names";
  "win.other": "count" | "names";
  "end.abandoned": never;
  "end.expired": never;
  "end.cancelled": never;
  "end.host": never;
  "end.operator": never;
  "end.stalemate": never;
  "end.other": never;
  "table.GameCreated": "name";
  "table.PlayerJoined": "name" | "seat";
  "table.PlayerLeft": "name" | "seat";
  "table.PlayerInvited": "heldSeat" | "name";
  "table.InvitationDeclined": "name";
  "table.BotSeated": "level" | "seat";
  "table.GameStarted": never;
  "table.TurnTimedOut": "name";
  "table.DeadlineExtended": "name" | "seconds";
  "table.SeatHandedOver": "name";
  "table.SeatReclaimed": "name";
  "table.AutoPlayChanged": "autoPlay" | "name";
  "table.PauseRequested": "name";
  "table.PauseWithdrawn": "name";
  "table.GamePaused": never;
  "table.GameResumed": "name";
  "table.PlayerResigned": "cause" | "name";
  "table.SeatHeld": "seat" | "name";
  "table.InvitationWithdrawn": "name";
  "table.SeatFreed": "seat";
  "table.TimeAdded": "name" | "seconds";
  "table.GameResumedByHost": never;
  "table.NobodyReturned": never;
  "told.unknownEvent": "headline";
  "position.marbleCount": "seats" | "marbles";
  "position.foreignHole": "seat" | "hole";
  "position.sharedHole": "hole";
  "position.turn": "last";
  "position.noCards": never;
  "position.handSize": "most";
  "position.notInDeck": "card";
  "position.tooManyCopies": "copies" | "card";
  "position.noDice": never;
  "position.diceCount": "most";
  "position.pips": "sides";
  "position.noExtraCard": never;
  "position.extraCardInHand": "card";
  "position.notFresh": "hole";
  "position.nothingForcesDiscard": never;
  "position.discardWithExtraCard": never;
  "setup.handCount": never;
  "setup.handLacksCards": never;
  "setup.notTheDeck": never;
  "setup.dealer": never;
  "setup.teamHome": never;
  "setup.noMove": never;
  "setup.tooManyHands": "seats";
  "setup.tooManyCopies": "card";
  "setup.needsCard": "seat";
  "setup.noMoveWithDice": never;
  "setup.noExchange": never;
  "setup.emptyHand": never;
  "setup.outOfOrder": never;
  "refusal.cardNotHeld": "card";
  "refusal.dieNotRolled": "die";
  "refusal.extraCardFirst": "isJokers" | "card";
  "refusal.waitsForExtraCard": "isJokers" | "card";
  "refusal.mustDiscard": never;
  "refusal.mustFold": never;
  "refusal.mustGive": "example";
  "refusal.noExchange": never;
  "refusal.noFolding": never;
  "refusal.noFoldingExtraCard": "card";
  "refusal.mayNotPass": "example";
  "refusal.mayNotFold": "example";
  "refusal.mayNotDiscard": "token" | "example";
  "refusal.mustCapture": "example";
  "refusal.mustStart": "example";
  "refusal.mustClearStart": "example";
  "refusal.noSuchAction": "token" | "move";
  "refusal.noSuchHole": "hole";
  "refusal.noMarble": "hole";
  "refusal.opponentsMarble": "from";
  "refusal.ownMarblesFirst": "from";
  "refusal.cannotBringOut": "place" | "token";
  "refusal.cannotMove": "token" | "from";
  "refusal.backFromHome": "from";
  "refusal.overshoots": "from";
  "refusal.wrongHole": "token" | "from" | "to";
  "refusal.reachesElsewhere": "token" | "from" | "to" | "ends";
  "obstacle.blocker": "hole" | "from";
  "obstacle.second": "from" | "hole";
  "obstacle.pair": "hole" | "from";
  "obstacle.friend": "from" | "hole";
  "obstacle.promotion": "hole";
  "title.named": "name" | "hasHouse" | "seats" | "hasPartners" | "teams";
  "title.marbles": "mode" | "hasHouse" | "seats" | "hasPartners" | "teams";
  "face.does": "choices";
  "face.doesNothing": never;
  "face.thenDiscard": never;
  "face.thenExtraCard": never;
  "face.thenRoll": never;
  "face.difference": "name" | "sentences";
  "section.aim": never;
  "section.board": never;
  "section.deal": never;
  "section.turn": never;
  "section.meeting": never;
  "section.centre": never;
  "section.home": never;
  "section.stuck": never;
  "section.stalemate": never;
  "book.aim": never;
  "book.teams": "teams" | "size";
  "book.noTeams": never;
  "book.chosenDealer": never;
  "book.drawnDealer": never;
  "book.lead": never;
  "book.turnWithCards": never;
  "book.turnWithDice": never;
  "book.oneDie": never;
  "book.twoDice": never;
  "book.earnsRoll": "faces";
  "book.starters": "first" | "faces";
  "book.exactCounts": never;
  "book.capture": never;
  "book.centreLeavers": "first" | "faces";
  "book.centreIsOptional": never;
  "book.home": never;
  "book.backward": never;
  "book.discardOntoFriend": never;
  "book.discardSwap": never;
  "book.lostRoll": never;
  "book.stalemateWithCards": "discards" | "turns";
  "book.stalemateWithDice": "rolls" | "turns";
  "holesPerSide": "holes" | "perSide";
  "entranceBeforeStart": "holes";
  "marblesPerSeat": "count";
  "centre.none": never;
  "centre.any-corner": never;
  "centre.own-corner": never;
  "stars": never;
  "headStart.true": never;
  "headStart.false": never;
  "blockers.none": "hasGuards";
  "blockers.onlyLimit": never;
  "blockers.own": never;
  "blockers.team": never;
  "blockers.all": never;
  "passLimit.one": never;
  "passLimit.no-pair": never;
  "startGuard.none": never;
  "startGuard.others": never;
  "startGuard.all": never;
  "guardOnlyWhenFresh": never;
  "landingOnOwn.refuse": never;
  "landingOnOwn.capture": never;
  "landingOnFriend.refuse": never;
  "landingOnFriend.capture-partner": never;
  "landingOnFriend.capture": never;
  "landingOnFriend.promote-partner": never;
  "homeEntry.forced": never;
  "homeEntry.if-it-fits": never;
  "homeEntry.optional": never;
  "jumpInHome.true": never;
  "jumpInHome.false": never;
  "swap.any-two": "hasCentre";
  "swap.mine-with-another": "hasCentre";
  "swapFromStart.neither": "onlyFresh";
  "swapFromStart.mine": "onlyFresh";
  "swapFromStart.both": "onlyFresh";
  "whenStuck.help-or-discard": "hasPartners";
  "whenStuck.discard": never;
  "whenStuck.fold": never;
  "suits": "cards" | "suits";
  "jokers": "count";
  "deals.several": "sizes";
  "deals.one": "count";
  "refill.never": "deals";
  "refill.when-empty": never;
  "refill.after-play": never;
  "dealerMoves.each-hand": never;
  "dealerMoves.each-deck": never;
  "exchange": "teammates";
  "mustStart": never;
  "mustCapture": "mustStart";
  "tries": "tries";
  "thirdSixEndsTurn": never;
  "value.object": never;
  "value.unknownField": "known";
  "value.list": "min" | "max";
  "value.oneOf": "names";
  "value.number": "min" | "max";
  "value.boolean": never;
  "value.missing": never;
  "ruleset.noSuchTable": "game";
  "ruleset.presetElsewhere": "preset" | "game" | "mode";
  "ruleset.tries": never;
  "ruleset.faceRepeated": "face";
  "ruleset.faceMissing": "face";
  "ruleset.idleDetail": "kind";
  "ruleset.notForDie": never;
  "ruleset.nothingToDiscard": never;
  "ruleset.otherMode": "needs";
  "ruleset.faceOfOtherMode": "paidWith" | "face";
  "ruleset.centreInTock": never;
  "ruleset.noCentreToLeave": never;
  "ruleset.jokersWithoutFace": never;
  "ruleset.needsPartners": never;
  "ruleset.needsWholeDeals": "refill";
  "ruleset.valueNeedsWholeDeals": "value" | "refill";
  "ruleset.oneDealSize": "refill";
  "ruleset.tooFewCards": "seats" | "needed" | "cards";
  "ruleset.noStart": never;
  "ruleset.noSingleStep": never;
  "ruleset.noWayOutOfCentre": never;
  "ruleset.alwaysAgain": never;
  "idle.noCentre": never;
  "idle.noJokers": never;
  "idle.bothColours": "face";
  "idle.againWithTwoDice": never;
  "idle.ownSequel": never;
  "preset.toc": never;
  "preset.dog": never;
  "preset.keezen": never;
  "preset.pegs-and-jokers": never;
  "preset.wahoo": never;
  "preset.mensch": never;
  "preset.jackaroo": never;
  "preset.aggravation": never;
}

export const ENGLISH_PATTERNS: Readonly<Record<keyof ParamNames, Pattern>> = {
  "start.does": ["start a marble"],
  "start.noneInBase": [{"name":"token"}," only starts a marble, and none is in the base."],
  "leave-centre.does": ["leave the centre"],
  "move.does": [{"name":"isBack","chooser":"select","cases":{"true":["move ",{"name":"steps"}," back"],"other":["move ",{"name":"steps"}," forward"]}},{"name":"sweeps","chooser":"select","cases":{"all":[", capturing every marble on the way"],"colours":[", capturing every marble of another colour on the way"],"opponents":[", capturing every opponent on the way"],"other":[]}},{"name":"ignoresBlockers","chooser":"select","cases":{"true":[", and stopped only by a guard or a marble in home"],"other":[]}}],
  "move.noSteps": ["must not be 0."],
  "move.needsSweep": ["would do nothing, since it is only for a move that sweeps."],
  "split.does": [{"name":"parts","chooser":"select","cases":{"null":["share ",{"name":"steps"}," steps forward among as many marbles as you like"],"other":["share ",{"name":"steps"}," steps forward among at most ",{"name":"parts"}," marbles"]}},{"name":"sweeps","chooser":"select","cases":{"all":[", capturing every marble on the way"],"colours":[", capturing every marble of another colour on the way"],"opponents":[", capturing every opponent on the way"],"other":[]}}],
  "split.rule": ["Steps that are shared must all be used, and each marble moves once."],
  "split.handsOn": ["If one part brings your last marble home, the rest may go to your teammates."],
  "split.lacking": [{"name":"token"}," cannot be shared among marbles."],
  "split.marbleRepeated": ["The marble in ",{"name":"from"}," may move once."],
  "split.incomplete": ["The parts, up to ",{"name":"to"},", add up to ",{"name":"spent"},", not ",{"name":"due","format":"list","style":"or"},"."],
  "split.tooManyParts": ["At most ",{"name":"most"}," marbles may share these steps."],
  "split.hitFirst": ["Another part hits the marble in ",{"name":"from"}," first, and it then plays none."],
  "split.needsTwoParts": ["must be 2 for a split of more than ",{"name":"steps"}," steps."],
  "split.onlyOne": ["may hold only one split."],
  "swap.does": [{"name":"isAnyTwo","chooser":"select","cases":{"true":["swap any two marbles"],"other":["swap a marble that you play with one of another colour"]}}],
  "swap.lacking": [{"name":"token"}," cannot swap marbles."],
  "swap.movesNothing": [{"name":"token"}," only swaps marbles."],
  "swap.noPair": ["There are no two marbles to swap."],
  "swap.fixed": [{"name":"place","chooser":"select","cases":{"start":["The marble in ",{"name":"hole"}," is on its own start and cannot be swapped."],"home":["The marble in ",{"name":"hole"}," is in its home and cannot be swapped."],"other":["The marble in ",{"name":"hole"}," is in its base and cannot be swapped."]}}],
  "swap.withItself": [{"name":"first"}," cannot be swapped with ",{"name":"second"},": a swap takes two marbles."],
  "swap.notATrade": [{"name":"first"}," cannot be swapped with ",{"name":"second"},": a trade is between a marble that you play and another seat's."],
  "push.does": [{"name":"passesHome","chooser":"select","cases":{"true":["push anyone's marble on the track ",{"name":"steps"}," forward, an opponent's straight past its home"],"other":["push anyone's marble on the track ",{"name":"steps"}," forward"]}}],
  "push.rule": ["A pushed marble moves as if its owner had moved it."],
  "push.ruleOfPassingHome": ["But where a card pushes an opponent's marble past its home, that marble stays on the track and takes no short cut."],
  "bump.does": ["jump from your base or the track onto a marble of another colour on the track"],
  "bump.noTarget": [{"name":"token"}," has no marble of another seat to jump onto."],
  "wild.does": ["do what any other card does"],
  "wild.onlyJoker": ["only a joker, X, can be wild."],
  "force-discard.does": ["make the next player discard a card"],
  "force-discard.rule": ["Forcing a discard moves nothing, and is always a play that you have. The next player who holds cards, even a teammate, may then only discard one of their choice. Nothing else follows it."],
  "force-discard.deed": ["plays ",{"name":"card","format":"card"}," to force a discard"],
  "list.orElse": [{"name":"first"},"; or ",{"name":"rest"}],
  "name.card": [{"name":"rank","chooser":"select","cases":{"X":["a joker"],"other":[{"name":"rank"},{"name":"suit"}]}}],
  "name.face": [{"name":"rank","chooser":"select","cases":{"A":["Ace"],"J":["Jack"],"Q":["Queen"],"K":["King"],"X":["Joker"],"other":[{"name":"rank"}]}}],
  "name.colourFace": [{"name":"colour","chooser":"select","cases":{"red":["red ",{"name":"name"}],"other":["black ",{"name":"name"}]}}],
  "name.hole.track": ["hole ",{"name":"number"}],
  "name.hole.home": ["home hole ",{"name":"number"}],
  "name.hole.base": ["the base"],
  "name.hole.centre": ["the centre"],
  "name.seat": ["Seat ",{"name":"seat"}],
  "name.bot": ["Bot ",{"name":"seat"}," (",{"name":"level"},")"],
  "name.namesake": [{"name":"name"}," (seat ",{"name":"seat"},")"],
  "name.stranger": ["Someone"],
  "time.days": [{"name":"count","chooser":"plural","cases":{"one":[{"name":"count","format":"number"}," day"],"other":[{"name":"count","format":"number"}," days"]}}],
  "time.hours": [{"name":"count","chooser":"plural","cases":{"one":[{"name":"count","format":"number"}," hour"],"other":[{"name":"count","format":"number"}," hours"]}}],
  "time.minutes": [{"name":"count","chooser":"plural","cases":{"one":[{"name":"count","format":"number"}," minute"],"other":[{"name":"count","format":"number"}," minutes"]}}],
  "time.seconds": [{"name":"count","chooser":"plural","cases":{"one":[{"name":"count","format":"number"}," second"],"other":[{"name":"count","format":"number"}," seconds"]}}],
  "told.deeds": [{"name":"name"}," ",{"name":"deeds","format":"list"},"."],
  "told.plannedDeeds": [{"name":"name"}," ",{"name":"deeds","format":"list"},", as planned."],
  "told.automaticDeeds": [{"name":"name"}," ",{"name":"deeds","format":"list"},", by auto-play."],
  "told.deedsOfStandIn": ["A bot, playing for ",{"name":"name"},", ",{"name":"deeds","format":"list"},"."],
  "deed.playsCard": ["plays ",{"name":"card","format":"card"}],
  "deed.playsDie": ["plays the ",{"name":"die"}],
  "deed.discards": ["discards ",{"name":"card","format":"card"}],
  "deed.passes": ["passes"],
  "deed.foldsHand": ["folds their hand"],
  "deed.foldsCards": ["folds ",{"name":"cards","format":"card"}],
  "deed.gives": ["gives ",{"name":"card","format":"card"}," to ",{"name":"receiver"}],
  "deed.choosesGift": [{"name":"card","chooser":"select","cases":{"null":["chooses a card for ",{"name":"receiver"}],"other":["chooses ",{"name":"card","format":"card"}," for ",{"name":"receiver"}]}}],
  "deed.getsGift": ["gets ",{"name":"card","format":"card"}," from ",{"name":"giver"}],
  "deed.rolls": [{"name":"count","chooser":"plural","cases":{"one":["rolls ",{"name":"first"}],"other":["rolls ",{"name":"first"},"–",{"name":"second"}]}}],
  "deed.rollsForFirstTurn": ["rolls ",{"name":"die"}," for the first turn"],
  "deed.cannotUseDice": [{"name":"count","chooser":"plural","cases":{"one":["cannot use the ",{"name":"first"}],"other":["cannot use them"]}}],
  "deed.hasNoPlay": ["has no play"],
  "deed.losesTurn": ["loses the turn for a third such roll running"],
  "deed.getsFirstJack": ["gets the first Jack"],
  "deed.dealsByLot": ["deals by lot"],
  "deed.takesOverDeal": ["takes over the deal"],
  "deed.shuffles": [{"name":"source","chooser":"select","cases":{"discards":["shuffles the discards"],"stack":["shuffles the stack"],"other":["shuffles the deck"]}}],
  "deed.drawsCards": ["draws ",{"name":"cards","format":"card"}],
  "deed.drawsHidden": [{"name":"count","chooser":"plural","cases":{"one":["draws a card"],"other":["draws ",{"name":"count","format":"number"}," cards"]}}],
  "deed.starts": [{"name":"isOwn","chooser":"select","cases":{"true":["starts a marble on ",{"name":"to","format":"hole"}],"other":["starts ",{"name":"owner"},"'s marble on ",{"name":"to","format":"hole"}]}}],
  "deed.leavesCentre": [{"name":"isOwn","chooser":"select","cases":{"true":["moves from the centre to ",{"name":"to","format":"hole"}],"other":["moves ",{"name":"owner"},"'s marble from the centre to ",{"name":"to","format":"hole"}]}}],
  "deed.jumps": [{"name":"isOwn","chooser":"select","cases":{"true":["jumps from ",{"name":"from","format":"hole"}," to ",{"name":"to","format":"hole"}],"other":["jumps ",{"name":"owner"},"'s marble from ",{"name":"from","format":"hole"}," to ",{"name":"to","format":"hole"}]}}],
  "deed.promotes": [{"name":"isOwn","chooser":"select","cases":{"true":["sends their own marble on to its entrance, ",{"name":"to","format":"hole"}],"other":["sends ",{"name":"owner"},"'s marble on to its entrance, ",{"name":"to","format":"hole"}]}}],
  "deed.moves.forward": [{"name":"isOwn","chooser":"select","cases":{"true":["moves ",{"name":"steps"}," to ",{"name":"to","format":"hole"}],"other":["moves ",{"name":"owner"},"'s marble ",{"name":"steps"}," to ",{"name":"to","format":"hole"}]}}],
  "deed.moves.back": [{"name":"isOwn","chooser":"select","cases":{"true":["moves ",{"name":"steps"}," back to ",{"name":"to","format":"hole"}],"other":["moves ",{"name":"owner"},"'s marble ",{"name":"steps"}," back to ",{"name":"to","format":"hole"}]}}],
  "deed.moves.intoCentre": [{"name":"isOwn","chooser":"select","cases":{"true":["moves ",{"name":"steps"}," from ",{"name":"from","format":"hole"}," to the centre"],"other":["moves ",{"name":"owner"},"'s marble ",{"name":"steps"}," from ",{"name":"from","format":"hole"}," to the centre"]}}],
  "deed.moves.byCorners": [{"name":"isOwn","chooser":"select","cases":{"true":["moves ",{"name":"steps"}," by corners from ",{"name":"from","format":"hole"}," to ",{"name":"to","format":"hole"}],"other":["moves ",{"name":"owner"},"'s marble ",{"name":"steps"}," by corners from ",{"name":"from","format":"hole"}," to ",{"name":"to","format":"hole"}]}}],
  "deed.pushes.byCorners": ["pushes ",{"name":"owner"},"'s marble ",{"name":"steps"}," by corners from ",{"name":"from","format":"hole"}," to ",{"name":"to","format":"hole"}],
  "deed.pushes.forward": ["pushes ",{"name":"owner"},"'s marble ",{"name":"steps"}," to ",{"name":"to","format":"hole"}],
  "deed.pushes.intoCentre": ["pushes ",{"name":"owner"},"'s marble ",{"name":"steps"}," from ",{"name":"from","format":"hole"}," to the centre"],
  "deed.swapsOneColour": [{"name":"isOwn","chooser":"select","cases":{"true":["swaps two of their own marbles, in ",{"name":"from","format":"hole"}," and ",{"name":"to","format":"hole"}],"other":["swaps two of ",{"name":"owner"},"'s marbles, in ",{"name":"from","format":"hole"}," and ",{"name":"to","format":"hole"}]}}],
  "deed.swaps": [{"name":"isOwn","chooser":"select","cases":{"true":["swaps their marble in ",{"name":"from","format":"hole"}," with ",{"name":"other"},"'s in ",{"name":"to","format":"hole"}],"other":["swaps ",{"name":"owner"},"'s marble in ",{"name":"from","format":"hole"}," with ",{"name":"other"},"'s in ",{"name":"to","format":"hole"}]}}],
  "deed.captures": ["captures ",{"name":"victims","format":"list"}],
  "victims.own": [{"name":"count","chooser":"plural","cases":{"=1":["one"],"=2":["two"],"=3":["three"],"=4":["four"],"other":["five"]}}," of their own marbles"],
  "victims.others": [{"name":"count","chooser":"plural","cases":{"=1":[{"name":"owner"}],"=2":["two of ",{"name":"owner"},"'s marbles"],"=3":["three of ",{"name":"owner"},"'s marbles"],"=4":["four of ",{"name":"owner"},"'s marbles"],"other":["five of ",{"name":"owner"},"'s marbles"]}}],
  "told.extraCard": [{"name":"name"}," draws ",{"name":"card","format":"card"}," as an extra card."],
  "told.mustDiscard": [{"name":"name"}," must discard."],
  "told.evenDeal": [{"name":"count","chooser":"plural","cases":{"one":["Everyone is dealt ",{"name":"count","format":"number"}," card."],"other":["Everyone is dealt ",{"name":"count","format":"number"}," cards."]}}],
  "told.unevenDeal": ["Everyone is dealt a hand."],
  "told.holds": [{"name":"name"}," holds ",{"name":"cards","format":"card"},"."],
  "told.leads": [{"name":"name"}," leads."],
  "told.exchangeBegins": ["Each chooses a card to give to a teammate."],
  "told.exchangeEnds": ["The cards have changed hands."],
  "told.positionSet": ["The game begins from a given position."],
  "told.newDeadline": [{"name":"name"}," has a new deadline."],
  "told.concedes": [{"name":"count","chooser":"plural","cases":{"one":[{"name":"names","format":"list"}," concedes."],"other":[{"name":"names","format":"list"}," concede."]}}],
  "win.home": [{"name":"count","chooser":"plural","cases":{"one":[{"name":"names","format":"list"}," wins, with every marble home."],"other":[{"name":"names","format":"list"}," win, with every marble home."]}}],
  "win.host": [{"name":"count","chooser":"plural","cases":{"one":[{"name":"names","format":"list"}," wins, by the host’s decision."],"other":[{"name":"names","format":"list"}," win, by the host’s decision."]}}],
  "win.resignation": [{"name":"count","chooser":"plural","cases":{"one":[{"name":"names","format":"list"}," wins, since the others have resigned."],"other":[{"name":"names","format":"list"}," win, since the others have resigned."]}}],
  "win.other": [{"name":"count","chooser":"plural","cases":{"one":[{"name":"names","format":"list"}," wins."],"other":[{"name":"names","format":"list"}," win."]}}],
  "end.abandoned": ["The game is abandoned, since no person is left."],
  "end.expired": ["The table lapses before it is full."],
  "end.cancelled": ["The game is called off."],
  "end.host": ["The host ends the game, with no winner."],
  "end.operator": ["The operator ends the game, with no winner."],
  "end.stalemate": ["The game ends in a stalemate, with no winner."],
  "end.other": ["The game ends with no winner."],
  "table.GameCreated": [{"name":"name"}," opens the table."],
  "table.PlayerJoined": [{"name":"name"}," takes seat ",{"name":"seat"},"."],
  "table.PlayerLeft": [{"name":"name"}," leaves seat ",{"name":"seat"},"."],
  "table.PlayerInvited": [{"name":"heldSeat","chooser":"select","cases":{"null":[{"name":"name"}," is invited."],"other":[{"name":"name"}," is invited to seat ",{"name":"heldSeat"},"."]}}],
  "table.InvitationDeclined": [{"name":"name"}," declines the invitation."],
  "table.BotSeated": ["A bot (",{"name":"level"},") takes seat ",{"name":"seat"},"."],
  "table.GameStarted": ["The game begins."],
  "table.TurnTimedOut": [{"name":"name"}," runs out of time."],
  "table.DeadlineExtended": [{"name":"name"}," gets ",{"name":"seconds","format":"timespan"}," back, since the service was down."],
  "table.SeatHandedOver": ["A bot takes over until ",{"name":"name"}," returns."],
  "table.SeatReclaimed": [{"name":"name"}," is back."],
  "table.AutoPlayChanged": [{"name":"autoPlay","chooser":"select","cases":{"true":[{"name":"name"}," turns auto-play on."],"other":[{"name":"name"}," turns auto-play off."]}}],
  "table.PauseRequested": [{"name":"name"}," asks for a pause."],
  "table.PauseWithdrawn": [{"name":"name"}," no longer asks for a pause."],
  "table.GamePaused": ["The game is paused."],
  "table.GameResumed": [{"name":"name"}," resumes the game."],
  "table.PlayerResigned": [{"name":"cause","chooser":"select","cases":{"timeout":[{"name":"name"}," is out of the game."],"deleted":[{"name":"name"}," has left for good."],"banned":[{"name":"name"}," is removed by the operator."],"other":[{"name":"name"}," resigns."]}}],
  "table.SeatHeld": ["Seat ",{"name":"seat"}," is held for ",{"name":"name"},"."],
  "table.InvitationWithdrawn": ["The host withdraws the invitation to ",{"name":"name"},"."],
  "table.SeatFreed": ["The host frees seat ",{"name":"seat"},"."],
  "table.TimeAdded": ["The host gives ",{"name":"name"}," ",{"name":"seconds","format":"timespan"}," more."],
  "table.GameResumedByHost": ["The host resumes the game."],
  "table.NobodyReturned": ["Nobody has come back."],
  "told.unknownEvent": [{"name":"headline"},"."],
  "position.marbleCount": ["There must be ",{"name":"seats"}," seats of ",{"name":"marbles"}," marbles each."],
  "position.foreignHole": ["A marble of seat ",{"name":"seat"}," cannot stand in ",{"name":"hole"},"."],
  "position.sharedHole": ["Two marbles stand in ",{"name":"hole"},"."],
  "position.turn": ["The turn must be 0 to ",{"name":"last"},"."],
  "position.noCards": ["This game has no cards."],
  "position.handSize": ["A hand holds at most ",{"name":"most"}," cards."],
  "position.notInDeck": ["This game's deck has no ",{"name":"card"},"."],
  "position.tooManyCopies": [{"name":"copies","chooser":"plural","cases":{"one":["The hand holds ",{"name":"card"}," twice."],"other":["The hand holds ",{"name":"card"}," more than ",{"name":"copies","format":"number"}," times."]}}],
  "position.noDice": ["This game has no dice."],
  "position.diceCount": ["This game rolls only ",{"name":"most"}," at a time."],
  "position.pips": ["A die shows 1 to ",{"name":"sides"},"."],
  "position.noExtraCard": ["This game has no extra card."],
  "position.extraCardInHand": [{"name":"card"}," cannot be both the extra card and in the hand."],
  "position.notFresh": ["No marble stands on its own start in ",{"name":"hole"},"."],
  "position.nothingForcesDiscard": ["No card of this game makes a player discard."],
  "position.discardWithExtraCard": ["A player who must discard has no extra card."],
  "setup.handCount": ["There must be one hand for each seat."],
  "setup.handLacksCards": ["A hand lacks cards."],
  "setup.notTheDeck": ["The cards do not make up the deck."],
  "setup.dealer": ["The dealer does not fit this game."],
  "setup.teamHome": ["A team is already home."],
  "setup.noMove": ["The seat on turn has no move."],
  "setup.tooManyHands": ["There are only ",{"name":"seats"}," seats."],
  "setup.tooManyCopies": ["The hands hold ",{"name":"card"}," more often than the deck does."],
  "setup.needsCard": ["Seat ",{"name":"seat"}," must hold a card."],
  "setup.noMoveWithDice": ["The seat on turn has no move with these dice."],
  "setup.noExchange": ["There can be no exchange here."],
  "setup.emptyHand": ["A hand is empty."],
  "setup.outOfOrder": ["The hands and the stack do not fit the order of dealing and play."],
  "refusal.cardNotHeld": [{"name":"card"}," is not in your hand."],
  "refusal.dieNotRolled": ["You have no die showing ",{"name":"die"}," to play."],
  "refusal.extraCardFirst": [{"name":"isJokers","chooser":"select","cases":{"true":["Play the joker's extra card, ",{"name":"card"},", first."],"other":["Play the extra card, ",{"name":"card"},", first."]}}],
  "refusal.waitsForExtraCard": [{"name":"isJokers","chooser":"select","cases":{"true":["The joker's extra card, ",{"name":"card"},", comes first."],"other":["The extra card, ",{"name":"card"},", comes first."]}}],
  "refusal.mustDiscard": ["The last card played leaves you only a discard, of any card."],
  "refusal.mustFold": ["With no play you give up the whole hand. Play fold."],
  "refusal.mustGive": ["First give your teammate a card, such as ",{"name":"example"},"."],
  "refusal.noExchange": ["No cards are being exchanged now."],
  "refusal.noFolding": ["Hands are not folded in this game."],
  "refusal.noFoldingExtraCard": ["Play or discard the extra card, ",{"name":"card"},"."],
  "refusal.mayNotPass": ["You may not pass now.",{"name":"example","chooser":"select","cases":{"null":[],"other":[" You could play ",{"name":"example"},"."]}}],
  "refusal.mayNotFold": ["You may not fold now.",{"name":"example","chooser":"select","cases":{"null":[],"other":[" You could play ",{"name":"example"},"."]}}],
  "refusal.mayNotDiscard": ["You may not discard ",{"name":"token"}," now.",{"name":"example","chooser":"select","cases":{"null":[],"other":[" You could play ",{"name":"example"},"."]}}],
  "refusal.mustCapture": ["You can capture, so you must. You could play ",{"name":"example"},"."],
  "refusal.mustStart": ["While a marble is in the base, you must start a marble. You could play ",{"name":"example"},"."],
  "refusal.mustClearStart": ["While a marble is in the base, you must clear the start. You could play ",{"name":"example"},"."],
  "refusal.noSuchAction": [{"name":"token"}," has no action that is written ",{"name":"move"},"."],
  "refusal.noSuchHole": ["This board has no hole ",{"name":"hole"},"."],
  "refusal.noMarble": ["There is no marble in ",{"name":"hole"},"."],
  "refusal.opponentsMarble": ["The marble in ",{"name":"from"}," is an opponent's."],
  "refusal.ownMarblesFirst": ["The marble in ",{"name":"from"}," is a teammate's, and your own come first."],
  "refusal.cannotBringOut": [{"name":"place","chooser":"select","cases":{"centre":[{"name":"token"}," cannot bring a marble out of the centre."],"other":[{"name":"token"}," cannot bring a marble out of the base."]}}],
  "refusal.cannotMove": [{"name":"token"}," cannot move the marble in ",{"name":"from"},"."],
  "refusal.backFromHome": ["The marble in ",{"name":"from"}," is home and cannot go back."],
  "refusal.overshoots": ["The marble in ",{"name":"from"}," would overshoot its home."],
  "refusal.wrongHole": [{"name":"token"}," does not go from ",{"name":"from"}," to ",{"name":"to"},"."],
  "refusal.reachesElsewhere": [{"name":"token"}," does not go from ",{"name":"from"}," to ",{"name":"to"},". It reaches ",{"name":"ends","format":"list","style":"or"},"."],
  "obstacle.blocker": ["The marble in ",{"name":"hole"}," blocks the way from ",{"name":"from"},"."],
  "obstacle.second": ["The marble from ",{"name":"from"}," may pass only one marble, and the one in ",{"name":"hole"}," is the second."],
  "obstacle.pair": ["The marble in ",{"name":"hole"}," and the one just beyond it block the way from ",{"name":"from"},"."],
  "obstacle.friend": ["The marble from ",{"name":"from"}," would land on a friendly marble in ",{"name":"hole"},"."],
  "obstacle.promotion": ["The marble in ",{"name":"hole"}," cannot be sent to its entrance, where a friendly marble would stand."],
  "title.named": [{"name":"name"},{"name":"hasHouse","chooser":"select","cases":{"true":[" with house rules"],"other":[]}},", ",{"name":"seats"}," seats",{"name":"hasPartners","chooser":"select","cases":{"true":[" in ",{"name":"teams"}," teams"],"other":[]}}],
  "title.marbles": ["Marbles with ",{"name":"mode","chooser":"select","cases":{"one_die":["one die"],"two_dice":["two dice"],"other":[{"name":"mode"}]}},{"name":"hasHouse","chooser":"select","cases":{"true":[" and house rules"],"other":[]}},", ",{"name":"seats"}," seats",{"name":"hasPartners","chooser":"select","cases":{"true":[" in ",{"name":"teams"}," teams"],"other":[]}}],
  "face.does": [{"name":"choices","format":"capitalised","style":"or"},"."],
  "face.doesNothing": ["Do nothing."],
  "face.thenDiscard": ["The next player then only discards a card."],
  "face.thenExtraCard": ["Then draw an extra card, and play it at once."],
  "face.thenRoll": ["Then roll again."],
  "face.difference": [{"name":"name","format":"capitalised"},": ",{"name":"sentences","format":"sentences"}],
  "section.aim": ["The aim"],
  "section.board": ["The board"],
  "section.deal": ["The deal"],
  "section.turn": ["Your turn"],
  "section.meeting": ["Meeting other marbles"],
  "section.centre": ["The centre"],
  "section.home": ["Coming home"],
  "section.stuck": ["With no play"],
  "section.stalemate": ["Stalemate"],
  "book.aim": ["Bring all your marbles from your base, clockwise round the track, into your home."],
  "book.teams": ["You play in ",{"name":"teams"}," teams of ",{"name":"size"},", who sit alternately. The first team with all its marbles home wins. Once your own are home, you play your teammates' marbles."],
  "book.noTeams": ["The first player with all their marbles home wins."],
  "book.chosenDealer": ["The first dealer is chosen by the host, or by lot."],
  "book.drawnDealer": ["Cards go face up round the table, and whoever gets the first Jack deals first."],
  "book.lead": ["The seat after the dealer leads."],
  "book.turnWithCards": ["Turns go clockwise. On yours, play one card and do one thing that it allows."],
  "book.turnWithDice": ["The highest roll begins, and turns go clockwise."],
  "book.oneDie": ["One die is rolled for you."],
  "book.twoDice": ["Two dice are rolled for you. Each is a move of its own, in the order that you like. Doubles earn another roll, used or not."],
  "book.earnsRoll": ["A ",{"name":"faces","format":"face","style":"or"}," earns another roll, even if it cannot be played."],
  "book.starters": [{"name":"first","chooser":"select","cases":{"8":["An"],"A":["An"],"other":["A"]}}," ",{"name":"faces","format":"face","style":"or"}," can start a marble, which goes from your base to your start."],
  "book.exactCounts": ["Counts are exact: a marble moves the whole way or not at all."],
  "book.capture": ["Landing on an opponent's marble captures it: it goes back to its base."],
  "book.centreLeavers": ["That takes ",{"name":"first","chooser":"select","cases":{"8":["an"],"A":["an"],"other":["a"]}}," ",{"name":"faces","format":"face","style":"or"},"."],
  "book.centreIsOptional": ["A marble in the centre can be captured. You never have to go there: a play into it does not count as having a play."],
  "book.home": ["A marble cannot overshoot the end of its home, and once there it is safe and moves only forward."],
  "book.backward": ["Moving back never enters a home, but may cross your start: that is a short cut."],
  "book.discardOntoFriend": ["You may also discard a card whose only play would land on a marble of your team."],
  "book.discardSwap": ["A card that only swaps may be discarded just when there is no swap."],
  "book.lostRoll": ["If you have a play, you must make one. A roll with no play is lost, and play goes on by itself."],
  "book.stalemateWithCards": ["The game ends with no winner after ",{"name":"discards","format":"number"}," discards and folds in which no marble moves, or after ",{"name":"turns","format":"number"}," turns in all."],
  "book.stalemateWithDice": ["The game ends with no winner after ",{"name":"rolls","format":"number"}," rolls in which no marble moves, or after ",{"name":"turns","format":"number"}," turns in all."],
  "holesPerSide": ["The track has ",{"name":"holes"}," holes, ",{"name":"perSide"}," on each side."],
  "entranceBeforeStart": [{"name":"holes","chooser":"plural","cases":{"=0":["Your start is also your entrance, where your marbles turn into your home. A marble that has not moved since it started cannot turn in."],"one":["Your entrance, where your marbles turn into your home, is ",{"name":"holes","format":"number"}," hole before your start."],"other":["Your entrance, where your marbles turn into your home, is ",{"name":"holes","format":"number"}," holes before your start."]}}],
  "marblesPerSeat": ["Each player has ",{"name":"count"}," marbles, and a home of ",{"name":"count"}," holes."],
  "centre.none": ["There is no centre."],
  "centre.any-corner": ["A forward move whose last step would leave a corner may end in the centre instead. From there a marble goes out to any corner."],
  "centre.own-corner": ["A forward move whose last step would leave the first corner after your start may end in the centre instead. From there a marble goes out to the last corner before your home."],
  "stars": ["A marble that begins a forward move on a corner may step from corner to corner, clockwise, at one count each. It may turn onto the track at any corner, and must at the last one before its home. The corners that it passes are holes on its way like any others."],
  "headStart.true": ["One marble of each player begins on its start, and the others in their base."],
  "headStart.false": ["All marbles begin in their bases."],
  "blockers.none": [{"name":"hasGuards","chooser":"select","cases":{"true":["On the track, marbles pass each other freely, but for guards."],"other":["On the track, marbles pass each other freely."]}}],
  "blockers.onlyLimit": ["On the track, no marble blocks the way just by its colour."],
  "blockers.own": ["On the track, a marble cannot pass another of its own colour, in either direction."],
  "blockers.team": ["On the track, a marble cannot pass another of its own team, in either direction."],
  "blockers.all": ["On the track, no marble can be passed, in either direction."],
  "passLimit.one": ["A marble may pass only one other on the track in a move, or in its part of one, whoever owns them."],
  "passLimit.no-pair": ["Two marbles in a row on the track block the way, whoever owns them: a marble cannot pass the first, not even to land on the second."],
  "startGuard.none": ["A marble on its own start is no safer than any other."],
  "startGuard.others": ["A marble on its own start guards it: no marble of another colour may pass it or land on it."],
  "startGuard.all": ["A marble on its own start guards it: no marble, not even one of its own colour, may pass it or land on it."],
  "guardOnlyWhenFresh": ["A marble guards its start only from when it is started until it first moves."],
  "landingOnOwn.refuse": ["A marble may not land on one of its own colour."],
  "landingOnOwn.capture": ["Landing on a marble of your own captures it too."],
  "landingOnFriend.refuse": ["A marble may not land on one of its own colour or a teammate's."],
  "landingOnFriend.capture-partner": ["A marble may not land on one of its own colour, but landing on a teammate's captures it."],
  "landingOnFriend.capture": ["Landing on a marble of your own or a teammate's captures it too."],
  "landingOnFriend.promote-partner": ["A marble may not land on one of its own colour. Landing on a teammate's sends that marble on to its own entrance, where it captures an opponent; if a marble of your team would stand there, the move is not allowed."],
  "homeEntry.forced": ["At its entrance a marble must turn into its home: it never goes round again."],
  "homeEntry.if-it-fits": ["At its entrance a marble must turn into its home if the count fits there. If not, it goes on round the track."],
  "homeEntry.optional": ["At its entrance a marble may turn into its home, or go on round the track."],
  "jumpInHome.true": ["In a home a marble may jump over others, but not land on one."],
  "jumpInHome.false": ["In a home a marble can neither pass nor land on another."],
  "swap.any-two": [{"name":"hasCentre","chooser":"select","cases":{"true":["A swap takes any two marbles on the track or in the centre, whoever owns them."],"other":["A swap takes any two marbles on the track, whoever owns them."]}}],
  "swap.mine-with-another": [{"name":"hasCentre","chooser":"select","cases":{"true":["A swap takes a marble that you play and one of another colour, both on the track or in the centre."],"other":["A swap takes a marble that you play and one of another colour, both on the track."]}}],
  "swapFromStart.neither": [{"name":"onlyFresh","chooser":"select","cases":{"true":["A marble that has not moved since it started cannot be swapped."],"other":["A marble on its own start cannot be swapped."]}}],
  "swapFromStart.mine": [{"name":"onlyFresh","chooser":"select","cases":{"true":["A marble that has not moved since it started can be swapped only by the one who plays it."],"other":["A marble on its own start can be swapped only by the one who plays it."]}}],
  "swapFromStart.both": [{"name":"onlyFresh","chooser":"select","cases":{"true":["A marble that has not moved since it started can be swapped like any other."],"other":["A marble on its own start can be swapped like any other."]}}],
  "whenStuck.help-or-discard": [{"name":"hasPartners","chooser":"select","cases":{"true":["If no card in your hand can move one of your own marbles, you may spend a card on a teammate's marble that is out of its base, or discard one."],"other":["If no card in your hand can move one of your own marbles, you may discard one."]}}],
  "whenStuck.discard": ["If you have a play, you must make one, however unwelcome. If not, discard any one card."],
  "whenStuck.fold": ["If you have a play, you must make one, however unwelcome. If not, fold: your whole hand goes face up to the discards, and you sit out until the next deal."],
  "suits": ["The deck has ",{"name":"cards"}," cards, with ",{"name":"suits"}," of each rank."],
  "jokers": [{"name":"count","chooser":"plural","cases":{"=0":["There are no jokers."],"one":["There is ",{"name":"count","format":"number"}," joker."],"other":["There are ",{"name":"count","format":"number"}," jokers."]}}],
  "deals.several": ["Hands of ",{"name":"sizes","format":"list"}," cards are dealt in turn."],
  "deals.one": [{"name":"count","chooser":"plural","cases":{"one":["Everyone is dealt ",{"name":"count","format":"number"}," card."],"other":["Everyone is dealt ",{"name":"count","format":"number"}," cards."]}}],
  "refill.never": ["There is a new deal when nobody holds a card. ",{"name":"deals","chooser":"plural","cases":{"one":["All the cards are shuffled for each deal."],"other":["All the cards are shuffled when the list of hands begins again, or the stack is too short for the next."]}}],
  "refill.when-empty": ["When your hand is empty, you draw a new one at once. When the stack runs out, the discards are shuffled into a new one."],
  "refill.after-play": ["As your turn ends, you draw until your hand is full. When the stack runs out, the discards are shuffled into a new one."],
  "dealerMoves.each-hand": ["The deal passes to the next seat after every hand."],
  "dealerMoves.each-deck": ["The deal passes to the next seat when the list of hands begins again."],
  "exchange": [{"name":"teammates","chooser":"plural","cases":{"one":["After each deal, everyone chooses a card in secret for their partner."],"other":["After each deal, everyone chooses a card in secret for their next teammate clockwise."]}}," The cards change hands once all have chosen."],
  "mustStart": ["While a marble that you play is in its base, you must start one if you can, or else move the one on its start if you can."],
  "mustCapture": [{"name":"mustStart","chooser":"select","cases":{"true":["That aside, if you can land on an opponent, you must."],"other":["If you can land on an opponent, you must."]}}],
  "tries": ["While every marble that you play is in its base or packed at the end of its home, you have ",{"name":"tries"}," rolls to find a play."],
  "thirdSixEndsTurn": ["The third roll running that would earn another is void, and ends your turn."],
  "value.object": ["must be an object."],
  "value.unknownField": ["is not a known field. Known here: ",{"name":"known","format":"commas"},"."],
  "value.list": ["must be a list of ",{"name":"min"}," to ",{"name":"max"},"."],
  "value.oneOf": ["must be one of ",{"name":"names","format":"commas"},"."],
  "value.number": ["must be a whole number from ",{"name":"min"}," to ",{"name":"max"},"."],
  "value.boolean": ["must be true or false."],
  "value.missing": ["is missing."],
  "ruleset.noSuchTable": [{"name":"game"}," is not played that way. The list of rulesets has every way."],
  "ruleset.presetElsewhere": [{"name":"preset"}," needs the game ",{"name":"game"}," in the mode ",{"name":"mode"},"."],
  "ruleset.tries": ["must be 1 or 3."],
  "ruleset.faceRepeated": ["names ",{"name":"face"}," twice."],
  "ruleset.faceMissing": ["lacks ",{"name":"face"},"."],
  "ruleset.idleDetail": ["means nothing for a ",{"name":"kind"},"."],
  "ruleset.notForDie": ["a die may only start, leave the centre, or move without sweeping."],
  "ruleset.nothingToDiscard": ["there is nothing to discard in a game of dice."],
  "ruleset.otherMode": [{"name":"needs","chooser":"select","cases":{"dice":["is only for games of dice."],"other":["is only for games of cards."]}}],
  "ruleset.faceOfOtherMode": [{"name":"paidWith","chooser":"select","cases":{"dice":["a game of dice has no ",{"name":"face"},"."],"other":["a game of cards has no ",{"name":"face"},"."]}}],
  "ruleset.centreInTock": ["is only for Marbles."],
  "ruleset.noCentreToLeave": ["Tock has no centre to leave."],
  "ruleset.jokersWithoutFace": ["Marbles has jokers only if `faces` gives X its actions."],
  "ruleset.needsPartners": ["needs partners."],
  "ruleset.needsWholeDeals": ["needs refill to be never, but it is ",{"name":"refill"},"."],
  "ruleset.valueNeedsWholeDeals": [{"name":"value"}," needs refill to be never, but it is ",{"name":"refill"},"."],
  "ruleset.oneDealSize": ["must be one size, since refill is ",{"name":"refill"},"."],
  "ruleset.tooFewCards": [{"name":"seats"}," seats need ",{"name":"needed"}," cards, but suits and jokers make only ",{"name":"cards"},"."],
  "ruleset.noStart": ["no face starts a marble."],
  "ruleset.noSingleStep": ["no face moves a marble exactly one hole forward, which filling a home needs."],
  "ruleset.noWayOutOfCentre": ["no face leaves the centre."],
  "ruleset.alwaysAgain": ["every face has `again`, so a turn would never end."],
  "idle.noCentre": ["would do nothing, since it needs a centre."],
  "idle.noJokers": ["would do nothing, since the deck has no jokers."],
  "idle.bothColours": ["would do nothing, since both colours of ",{"name":"face"}," have faces of their own."],
  "idle.againWithTwoDice": ["`again` would do nothing, since with two dice only doubles earn another roll."],
  "idle.ownSequel": ["would do nothing, since it follows only a play that moves a marble."],
  "preset.toc": ["Partners trade a card, a 5 pushes any marble, and a 10 costs the next player a card."],
  "preset.dog": ["Partners trade a card, jokers are wild, and hands shrink from six cards to two."],
  "preset.keezen": ["A King only starts, a 7 splits in two, and a hand with no play is thrown in."],
  "preset.pegs-and-jokers": ["Five marbles each, a joker jumps onto anyone, and landing on a partner sends them ahead."],
  "preset.wahoo": ["The centre is a short cut from your own corner, and only a 1 leads out of it."],
  "preset.mensch": ["A short track with no centre, on which a 6 must start a marble."],
  "preset.jackaroo": ["Two marbles in a row block the way, a King sweeps the track, and a 10 can cost the next player a card."],
  "preset.aggravation": ["A marble that stands on a corner may step from corner to corner, or into the centre."],
};
