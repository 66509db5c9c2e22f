// Node loads this file, not Jest, so Playwright and its browser last from one of a worker's suites to the next.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/**
 * Each new profile would load the address bar's own pages, at a second of CPU. This list replaces
 * Playwright's, so it also has those of that list which call other hosts.
 */
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'AimEnabled',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'Translate',
];
const FLAGS = [
  `--disable-features=${UNWANTED_FEATURES}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--disable-gpu',
  '--disable-software-rasterizer',
];

/** Jest does not tell a worker which suite is its last, but the next one begins sooner than this. */
const BETWEEN_SUITES_MS = 3000;

/** By the name of its program, a browser as it was launched. */
const browsers = new Map();
let idle;

function onPath(program) {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (!found) throw new Error(`The browser tests need \`${program}\` on the PATH.`);
  return found;
}

export function borrowBrowser(program) {
  clearTimeout(idle);
  if (!browsers.has(program))
    browsers.set(program, chromium.launch({ executablePath: onPath(program), args: FLAGS }));
  return browsers.get(program);
}

export function returnBrowser() {
  idle = setTimeout(() => {
    for (const launched of browsers.values()) launched.then((browser) => browser.close());
    browsers.clear();
  }, BETWEEN_SUITES_MS);
}
