/** Needs a build. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const filesWith = (folder, text) =>
  readdirSync(folder).filter(
    (name) => name.endsWith('.js') && readFileSync(`${folder}/${name}`, 'utf8').includes(text),
  );

test("each bundle has only its own parts of the labs' manifests", () => {
  const [ofPage, ofCommand] = ['Watch one, or train it further', 'print a level as a text grid'];
  expect(filesWith('dist/cli', ofPage)).toEqual([]);
  expect(filesWith('dist/cli', ofCommand)).toHaveLength(1);
  // The page's workers lie in the same folder.
  expect(filesWith('dist/page/assets', ofPage)).toHaveLength(1);
  expect(filesWith('dist/page/assets', ofCommand)).toEqual([]);
});
