/** Touches that enter the browser as a screen's do. Playwright's own touch screen can only tap. */
import { expect, type Page } from '@playwright/test';

type Fingers = { x: number; y: number }[];

export async function fingersOn(page: Page) {
  const screen = await page.context().newCDPSession(page);
  const send = (type, fingers: Fingers) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(({ x, y }, id) => ({ x, y, id })) });
  /** Each frame has the places of all the fingers that are down. */
  async function hold(...frames: Fingers[]) {
    for (const [index, fingers] of frames.entries()) {
      await send(fingers.length > (frames[index - 1]?.length ?? 0) ? 'touchStart' : 'touchMove', fingers);
    }
  }
  const lift = () => send('touchEnd', []);
  /** Chromium takes a tap straight after a swipe as the end of a fling, so it may take two. */
  const choose = (name: string) =>
    expect(async () => {
      await page.getByRole('radio', { name }).tap();
      await expect(page.getByRole('radio', { name })).toBeChecked({ timeout: 1000 });
    }).toPass();
  return { hold, lift, choose, swipe: (...frames: Fingers[]) => hold(...frames).then(lift) };
}
