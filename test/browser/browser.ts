import { readFileSync } from 'node:fs';
import { borrowBrowser, returnBrowser } from './chromium.native.js';

declare const axe;

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Chromium without its windows and menus, which cost a third of the time. It has no notifications. */
const SHELL = 'chromium-headless-shell';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };

/** A test taps quicker or slower as the machine is loaded, and a quick second tap would be ignored as a double one. */
function paceClicks() {
  let at = 0;
  window.msBetweenClicks = 1000;
  const stamp = (event) => {
    Object.defineProperty(event, 'timeStamp', { value: (at += window.msBetweenClicks) });
    if (event.pointerType === 'touch') Object.defineProperty(event, 'detail', { value: 1 });
  };
  addEventListener('click', stamp, true);
}

/**
 * Gives `visit`, which opens a page in a browser profile of its own, as a player or a stranger.
 * Only a newcomer is given tips.
 * A test fails if it asserts nothing, or if one of its pages throws, breaks the content security policy
 * or asks for anything from another host than those in `alsoAsks`.
 */
export function useBrowser(service) {
  const [contexts, faults] = [[], []];
  beforeAll(() => borrowBrowser(SHELL));
  afterEach(async () => {
    if (expect.getState().assertionCalls === 0) faults.push('The test asserted nothing.');
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(returnBrowser);

  return async function visit(
    path,
    {
      as: player,
      isNewcomer,
      origin = service.url,
      program = SHELL,
      alsoAsks = [],
      ...device
    } = {},
  ) {
    const stored = player && { id: player.id, name: 'Player', token: player.token };
    const localStorage = stored ? [{ name: 'marbled.player', value: JSON.stringify(stored) }] : [];
    if (!isNewcomer) localStorage.push({ name: 'marbled.tips', value: '{"isOff":true}' });
    const browser = await borrowBrowser(program);
    const context = await browser.newContext({
      ...DESKTOP,
      // The client then shows each move at once, which keeps whole games short.
      reducedMotion: 'reduce',

      // It would fetch the whole client for every new profile.
      serviceWorkers: 'block',
      storageState: { cookies: [], origins: [{ origin, localStorage }] },
      ...device,
    });
    contexts.push(context);
    await context.addInitScript(paceClicks);
    context.setDefaultTimeout(Number(process.env.BROWSER_PATIENCE_MS ?? 60_000));
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith('data:') && ![origin, ...alsoAsks].includes(new URL(url).origin))
        faults.push(`Asked for ${url}`);
    });
    const page = await context.newPage();
    await page.goto(new URL(path, origin).href);
    return page;
  };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** What axe finds on the page that is serious or critical, by all its rules or by those that are named. */
export async function seriousFindings(page, runOnly, exclude = []) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(
    (given) => axe.run(...given),
    [{ exclude }, { runOnly, resultTypes: ['violations'] }],
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export function overflowsSideways(page) {
  return page.evaluate(
    (width) => document.documentElement.scrollWidth > width,
    page.viewportSize().width,
  );
}

/** The text of what is about to appear, for a test to compare. */
export const textOf = (page, selector) => page.locator(selector).first().textContent();

/** Whether all of it can be seen without scrolling. */
export async function isOnScreen(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = locator.page().viewportSize();
  return x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
}

/** Keeps a page's requests from the service until the function that it gives is called. */
export async function holdBack(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}
