/** What every screen is held to: axe's rules, text that can be read, and no scrolling sideways. */
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './lab';

export const LAPTOP = { width: 1366, height: 768 };
export const SMALL_PHONE = { width: 320, height: 568 };

/** In CSS pixels, less what rounding may cost. */
const LEAST_TEXT = 12.99;

/** What axe finds in a part of the page, leaving frames out. By default it runs every rule. */
export async function violations(page: Page, part = 'html', rules?: string[]) {
  // Given no source, the builder sends the page a megabyte of it twice for each check.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'void 0' : undefined;
  // The legacy mode differs only for frames, and it opens no second tab.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
  axe.options({ resultTypes: ['violations'], iframes: false });
  if (rules) axe.withRules(rules);
  return (await axe.include(part).analyze()).violations;
}

/** Runs every rule on a part of the page, and those on colour in the dark theme too. No violation is too minor. */
export async function checkRules(page: Page, what: string, part = 'html') {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const rules = colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined;
    const found = (await violations(page, part, rules)).flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect.soft(found, `${what}, ${colorScheme}`).toEqual([]);
  }
}

/** Notes the size of all that is written on a canvas from now on. The stages bake their words on one too. */
export function watchCanvasText(page: Page) {
  return page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    const sizes = new Map<string, number>();
    Object.assign(window, { canvasText: sizes });
    prototype.fillText = function (text, ...rest) {
      const { a, b } = this.getTransform();
      const size = (Number.parseFloat(/[\d.]+px/.exec(this.font)[0]) * Math.hypot(a, b)) / devicePixelRatio;
      sizes.set(text, Math.min(size, sizes.get(text) ?? size));
      fillText.call(this, text, ...rest);
    };
  });
}

function faults(least: number) {
  const shown = [...document.querySelectorAll('body *')].filter((each) => each.checkVisibility());
  const written = shown
    .filter(({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim()))
    .map((each): [string, number] => {
      const { a, b } = each instanceof SVGGraphicsElement ? each.getScreenCTM() : { a: 1, b: 0 };
      return [each.textContent, Number.parseFloat(getComputedStyle(each).fontSize) * Math.hypot(a, b)];
    });
  const tooWide = [document.documentElement, ...shown.filter((each) => each.matches('.card, .button, dialog'))];
  return [
    ...[...written, ...window.canvasText].flatMap(([text, size]) => (size < least ? `${size} px: ${text}` : [])),
    ...tooWide.flatMap((each) =>
      each.scrollWidth > each.clientWidth + Number(each !== document.documentElement)
        ? `too wide: ${each.tagName} ${each.textContent.slice(0, 40)}`
        : [],
    ),
  ];
}

/**
 * On a small phone and on a laptop, which it leaves the page at: no text is under 13 px as drawn, and nothing runs out
 * of the page, a card, a button or a dialog. It needs `watchCanvasText`.
 */
export async function checkFit(page: Page, what: string) {
  for (const size of [SMALL_PHONE, LAPTOP]) {
    await page.setViewportSize(size);
    // Canvases follow their size a frame later.
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    expect.soft(await page.evaluate(faults, LEAST_TEXT), `${what}, at ${size.width} px`).toEqual([]);
  }
}

export async function openEveryQuestion(page: Page) {
  const closed = page.locator('.question > h2 [aria-expanded=false]');
  await closed.evaluateAll((buttons: HTMLElement[]) => {
    for (const button of buttons) setTimeout(() => button.click());
  });
  await expect(closed).toHaveCount(0);
  await expect(page.locator('.lab-opening')).toHaveCount(0);
}
