/** Why the project draws from Tyche-i: what a child's stream costs with each of seedrandom's generators. */
import seedrandom from 'seedrandom';
import { note, sideBySide } from './measure';

const CHILDREN = 5000;
const DRAWS = 500;

export async function generators(): Promise<void> {
  const { alea, tychei, xor128, xorwow } = seedrandom;
  const makers = { arc4: seedrandom, alea, tychei, xor128, xorwow };
  const rates = await sideBySide(
    Object.fromEntries(
      Object.entries(makers).map(([name, make]) => {
        // Compiled apart, since one loop that had met every generator would be slow for all of them.
        const draw = new Function(
          'rng',
          `let sum = 0; for (let i = 0; i < ${DRAWS}; i++) sum += rng(); return sum; // ${name}`,
        );
        return [
          name,
          () => {
            for (let child = 0; child < CHILDREN; child++) draw(make(child as never));
            return CHILDREN;
          },
        ];
      }),
    ),
  );
  for (const [name, rate] of Object.entries(rates)) note(`${name}: µs to seed a stream and draw ${DRAWS}`, 1e6 / rate);
}
