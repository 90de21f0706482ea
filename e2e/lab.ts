/** The page as a person sees it. Every test that uses this `test` also fails on a console error. */
import { test as base, expect, type Page } from '@playwright/test';

export class Lab {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get status() {
    return this.page.getByRole('status');
  }

  get seed() {
    return this.page.getByLabel('Seed', { exact: true });
  }

  get chart() {
    return this.page.getByRole('region', { name: 'Fitness' }).getByRole('figure');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** Opens the question that holds the card of this title, and gives that card. */
  async show(title: string) {
    const listing = this.page.locator('small').filter({ hasText: new RegExp(`(^|· )${title}( ·|$)`) });
    const question = this.page.locator('.question > h2 button').filter({ has: listing });
    if ((await question.getAttribute('aria-expanded')) === 'false') await question.click();
    const card = this.page.locator(`[data-card][data-title="${title}"]`);
    await card.scrollIntoViewIfNeeded();
    return card;
  }

  /** Opens the second row of the transport bar. */
  async moreControls() {
    const button = this.button('More controls');
    if ((await button.getAttribute('aria-expanded')) === 'false') await button.click();
  }

  async openTab(name: string) {
    await this.page.getByRole('tab', { name }).click();
  }

  async hash() {
    await this.show('Name and files');
    await this.button('Show hash').click();
    return this.page.locator('[data-hash]').getAttribute('data-hash');
  }

  /** Presses the button, and gives the file that comes of it. */
  async download(button: string) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    return file;
  }

  /** The `dataTransfer` of a drag that carries this file. */
  dragged(name: string, text: string) {
    return this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
  }

  async open(query = 'seed=7', generation = 0, lab = 'platformer') {
    await this.page.goto(`#/${lab}?${query}`);
    await this.showcasing(generation);
  }

  /** As when a link is pasted into the address bar of the open page. */
  async paste(hash: string) {
    await this.page.evaluate((to) => location.assign(to), hash);
  }

  async showcasing(generation: number) {
    await expect(this.status).toHaveText(`Showcasing generation ${generation}`);
  }

  async generation() {
    return Number((await this.status.textContent())?.match(/\d+/)?.[0]);
  }

  async set(label: string, text: string) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.press('Enter');
  }

  /** The activity that the network diagram shows, after two more drawn frames. */
  brainPicture() {
    const canvas = this.page.getByRole('region', { name: "The champion's brain" }).locator('canvas').last();
    return canvas.evaluate(async (element: HTMLCanvasElement) => {
      // Out of sight it is not drawn.
      element.scrollIntoView({ block: 'nearest' });
      await new Promise((seen) => new IntersectionObserver(seen).observe(element));
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      return element.toDataURL();
    });
  }
}

/** A stage that plays at full rate takes a whole core where there is no GPU. Replays follow the clock, so none gets slower. */
function drawFewerFrames() {
  const request = window.requestAnimationFrame;
  const waiting = new Map<number, FrameRequestCallback>();
  let count = 0;
  let due = false;
  const draw = (time: number) => {
    due = false;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    if (!due) setTimeout(() => request(draw), 120);
    due = true;
    waiting.set(++count, callback);
    return count;
  };
}

export const test = base.extend<{ lab: Lab }>({
  lab: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.addInitScript(drawFewerFrames);
    await use(new Lab(page));
    expect(errors).toEqual([]);
  },
});

/** Reduced motion starts the page paused, so it stays at a generation until the test moves it on. */
export const PAUSED = { contextOptions: { reducedMotion: 'reduce' } } as const;

export { expect };
