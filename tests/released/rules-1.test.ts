/** Links that the first release computed, with its scores and its hash after each generation. Never change either file. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { followLink } from '../support/training';

const RECIPES = JSON.parse(readFileSync('tests/fixtures/rules-1/recipes.json', 'utf8'));

test.each(RECIPES)('$name', async ({ link, best, mean, hashes }) => {
  expect(await followLink(link)).toEqual({ best, mean, hashes });
});
