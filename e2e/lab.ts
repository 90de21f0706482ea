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

  /** The sentence above the stage, if it has these words. A floating stage repeats it. */
  caption(words: string | RegExp) {
    return this.page.locator('.caption-line').filter({ hasText: words });
  }

  get pace() {
    return this.page.getByRole('combobox', { name: 'Pace', exact: true });
  }

  get scrubber() {
    return this.page.getByRole('slider', { name: 'Replay position' });
  }

  /** In the header. */
  get runName() {
    return this.page.locator('.run-title b');
  }

  /** What the header says of the last save. */
  get saved() {
    return this.page.locator('.run-saved');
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

  /** The button of the question that holds the card of this title. */
  question(title: string) {
    const listing = this.page.locator('small').filter({ hasText: new RegExp(`(^|· )${title}( ·|$)`) });
    return this.page.locator('.question > h2 button').filter({ has: listing });
  }

  /** Opens the question that holds the card of this title, and gives that card once all of the answer is there. */
  async show(title: string) {
    const question = this.question(title);
    // The page may open it at the same moment, for a link or a dropped file, and a click would then close it.
    await expect(async () => {
      if ((await question.getAttribute('aria-expanded')) === 'false') await question.click();
      await expect(question).toHaveAttribute('aria-expanded', 'true', { timeout: 1000 });
    }).toPass();
    await expect(this.page.locator('.lab-opening:visible')).toHaveCount(0);
    const card = this.page.locator(`[data-card][data-title="${title}"]`);
    await card.scrollIntoViewIfNeeded();
    return card;
  }

  /** Closes the question that holds the card of this title. */
  async hide(title: string) {
    await this.question(title).click();
    await expect(this.question(title)).toHaveAttribute('aria-expanded', 'false');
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

  async drop(name: string, text: string) {
    await this.page.dispatchEvent('main', 'drop', { dataTransfer: await this.dragged(name, text) });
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

  /** Has the pages that load from now on log what is posted to the channel "jobs". Playwright cannot hear a worker's worker. */
  async listenToJobs() {
    await this.page.addInitScript(() => {
      const jobs = new BroadcastChannel('jobs');
      jobs.onmessage = ({ data }) => console.log(data);
      Object.assign(window, { jobs });
    });
    return (text: string) => this.page.waitForEvent('console', (message) => message.text() === text);
  }

  /** Waits for two more drawn frames. Until then the stage and the scrubber may lag behind the status. */
  async drawn() {
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }

  /** Moves the replay that the status names to a frame, and waits until that is drawn. */
  async seek(frame: number | 'end') {
    await this.drawn();
    await expect(this.scrubber).not.toHaveAttribute('max', '0');
    await (frame === 'end' ? this.scrubber.press('End') : this.scrubber.fill(String(frame)));
    await this.drawn();
  }

  /** Clicks the chart's first generation, once it has caught up with the last. */
  async pickFirstOf(last: number) {
    await expect(this.chart.getByRole('img')).toHaveAccessibleName(new RegExp(`Generation ${last}:`));
    await this.chart.locator('.u-over').click({ position: { x: 1, y: 40 } });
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
