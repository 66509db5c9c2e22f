import { Caller } from '../support/api.js';
import { DESKTOP, overflowsSideways, PHONE, seriousFindings } from './browser.js';

export const MARKUP = '<img src=x onerror="window.ran=1"><b>Bold</b> &amp; <script>';

export const select = (scope, name) => scope.getByRole('combobox', { name, exact: true });
export const choose = (scope, name, option) => select(scope, name).selectOption(option);
export const region = (page, name) => page.getByRole('region', { name, exact: true });

/**
 * The page as it stands fits a desktop and a phone, has made no element of a name, and passes axe in
 * both themes. With `SCREENSHOTS` set to a folder, it leaves pictures there.
 */
export async function expectSoundScreen(page, name) {
  const own = page.viewportSize();
  await page.evaluate('scrollTo(0, 0)');
  for (const [{ viewport }, colorScheme, rules] of [
    [DESKTOP, 'dark', ['color-contrast']],
    [PHONE, 'light'],
  ]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await keepPicture(page, `${name}-${colorScheme}`, true);
    expect([await overflowsSideways(page), await seriousFindings(page, rules)]).toEqual([
      false,
      [],
    ]);
  }
  expect(await page.locator('body').locator('img[src="x"], b, script').count()).toBe(0);
  if (process.env.SCREENSHOTS) {
    await page.emulateMedia({ colorScheme: 'dark' });
    await keepPicture(page, `${name}-phone-dark`, true);
    await page.emulateMedia({ colorScheme: 'light' });
  }
  await page.setViewportSize(own);
}

export async function keepPicture(page, name, fullPage = false) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage });
}

/** Whoever the page plays as. */
export async function playerOn(service, page) {
  const { id, token } = JSON.parse(await page.evaluate('localStorage["marbled.player"]'));
  return Object.assign(new Caller(service, token), { id });
}

/** The game that the page has gone to, as its player sees it. */
export async function gameOn(service, page) {
  await page.waitForURL(/#\/games\//);
  return (await playerOn(service, page)).game({ id: page.url().split('/').at(-1) });
}
