import { Caller, register, TOCK } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { Cup } from '../tournaments/support.js';
import { button, heading, PHONE, useBrowser } from './browser.js';
import { choose, expectSoundScreen, gameOn, MARKUP, playerOn, region } from './screens.js';

const service = useSharedService();
const visit = useBrowser(service);
const link = (page, name) => page.getByRole('link', { name, exact: true });
const profileOf = ({ id }) => `${service.url}/#/players/${id}`;

test('a knockout goes from its making to its winner, who came in as a substitute', async () => {
  const organising = await visit('/');
  await link(organising, 'Tournaments').click();
  await link(organising, 'New tournament').click();
  await organising.getByLabel('Name of the tournament').fill(MARKUP);
  await choose(organising, 'Game', 'marbles');
  await choose(organising, 'Players', '2');
  await expectSoundScreen(organising, 'new-tournament');
  await button(organising, 'Make the tournament').click();
  const invitation = await organising.getByLabel('Invitation link').inputValue();
  const watching = await visit(await organising.getByLabel('Link for the public').inputValue());
  const organiser = await playerOn(service, organising);
  const cup = new Cup(organiser, (await organiser.read('/v1/tournaments?mine=true')).items[0]);

  const leaving = await visit(invitation, PHONE);
  await leaving.getByLabel('Your name').fill('Ann');
  await button(leaving, 'Enter the tournament').tap();
  await leaving.getByText('You are in.').waitFor();
  for (const name of ['Bo', 'Cy', 'Di']) await cup.enter(await register(service, name));
  await organising.getByText('4 entrants so far').waitFor();
  await button(organising, 'Start the tournament').click();
  await region(watching, 'Bracket').getByText('Being played').nth(1).waitFor();
  expect(await watching.getByRole('button').count()).toBe(0);

  await link(leaving, 'Go to your game in round 1').tap();
  const [game, eve] = [await gameOn(service, leaving), await register(service, 'Eve')];
  await leaving.getByText('Table options').tap();
  await button(leaving, 'Put in a substitute…').tap();
  await choose(leaving, 'Substitute', 'Someone else…');
  await leaving.getByLabel('The link to their profile').fill(profileOf(eve));
  await button(leaving, 'Invite').tap();
  await leaving.getByText('Eve has been asked to take over').waitFor();
  const coming = await visit(`/#/games/${game.id}`, { as: eve });
  await button(coming, 'Take the seat').click();
  await region(watching, 'Bracket').getByText('Eve').waitFor();

  // Eve's opponents resign, and so does the second team of the other game.
  const winningTeamIn = ({ entrants }) => Number(!cup.captains.has(entrants[1]));
  for (const it of (await cup.round(1)).pairings) await cup.win(it, winningTeamIn(it));
  await link(coming, 'Go to your game in round 2').click();
  await watching.getByText('Round 2 of 2').waitFor();
  await expectSoundScreen(watching, 'bracket');
  const [final] = (await cup.round(2)).pairings;
  await coming.waitForURL(`**/games/${final.gameId}`);
  await cup.win(final, winningTeamIn(final));
  await heading(coming, 'You won').waitFor();
  await link(coming, 'To the tournament').click();
  for (const page of [coming, organising, watching]) await page.getByText('Won by Eve').waitFor();
  const [first] = await region(watching, 'Standings').locator('tbody tr').all();
  expect(await first.locator('> *').allTextContents()).toEqual(['1 Eve', '2', '2', '1']);

  // The public's link opens the games too.
  await region(watching, 'Bracket').getByRole('link').last().click();
  await heading(watching, 'Game over').waitFor();
  expect((await new Caller(service).get(`/v1/games/${final.gameId}`)).status).toBe(404);
});

test('partners enter a Swiss by an offer, follow its rounds, and withdraw', async () => {
  const names = ['Organiser', 'Ann', MARKUP, 'Cy', 'Di'];
  const [organiser, ann, bo, cy, di] = await Promise.all(names.map((it) => register(service, it)));
  const cup = await Cup.by(organiser, { ruleset: TOCK, format: 'swiss', rounds: 3 });
  await cup.enter(cy, { partnerIds: [di.id] });
  await cup.enter(di, { partnerIds: [cy.id] });
  const asking = await visit(`/#/tournaments/${cup.made.id}?invite=${cup.made.invite}`, {
    as: ann,
  });
  await choose(asking, 'Your partner', 'Someone else…');
  await asking.getByLabel('The link to their profile').fill(profileOf(bo));
  await expectSoundScreen(asking, 'entering');
  await button(asking, 'Enter the tournament').click();
  await asking.getByText('Your team is waiting for').waitFor();

  const page = await visit('/#/tournaments', { as: bo });
  await region(page, 'Your tournaments').getByText('You are asked to join a team').click();
  await button(page, 'Join this team').click();
  await asking.getByText('You are in.').waitFor();
  await cup.start();
  const [{ gameId }] = (await cup.round(1)).pairings;
  for (const player of [cy, di]) await player.act({ id: gameId }, 'resign');
  await link(page, 'Go to your game in round 2').waitFor();
  await choose(page, 'Rounds', 'Round 1');
  expect(await page.locator('.pairing .won bdi').textContent()).toBe(`Ann & ${MARKUP}`);
  await expectSoundScreen(page, 'swiss');

  await button(page, 'Withdraw…').click();
  await button(page, 'Yes, withdraw').click();
  await asking.getByText('Finished, with first place shared').waitFor();
});
