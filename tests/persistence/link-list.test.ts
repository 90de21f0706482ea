import { expect, test } from 'vitest';
import { linksIn } from '../../src/persistence/link-list';

const A = 'https://example.org/app/#/creature?seed=1&body=biped&gen=4&rules=1';
const B = '#/creature?seed=2&fitness=max(distance%2C1)&gen=4&rules=1';

test.each([
  ['a plain list', `Ada ${A}\nBo ${B}`],
  ['a chat', `[12/29/26, 10:32 AM] Ada: mine! ${A}\n[12/29/26, 10:33 AM] Bo: ${B}`],
  ['senders above', `Ada  10:32\n${A}\n\nBo  10:33\n${B}\n`],
  ['a CSV', `Name,Link,Class\r\n"Ada","${A}",7b\r\nBo,${B},7b\r\n`],
  ['a form with semicolons', `29.12.2026 10:32:01;Ada;${A};\n29.12.2026 10:40:00;Bo;${B};`],
  ['cells with the link first', `${A}\tAda\n${B}\tBo`],
  ['a numbered list', `1. Ada - <${A}>\n2) Bo – ${B}`],
  ['one line', `Ada: ${A}, Bo: ${B}`],
  ['Markdown', `- [Ada](${A})\n- [Bo](${B}).`],
  ['a mail that breaks and escapes', `Ada: ${A.slice(0, 45)}\n${A.slice(45)}\nBo: ${B.replaceAll('&', '&amp;')}`],
])('names and links are read from %s', (_, text) => {
  expect(linksIn(text).links).toEqual([
    { name: 'Ada', link: A },
    { name: 'Bo', link: B },
  ]);
});

test('a link may lack its scheme, and a typed formula may have spaces', () => {
  const link = 'localhost:4680/#/platformer?seed=1&fitness=distance - jumps&gen=9';
  expect(linksIn(`Ada ${link} is mine`).links).toEqual([{ name: 'Ada', link }]);
});

test('a bare link is named by its seed, and a line with none is handed back', () => {
  const { links, unused } = linksIn(`Class 7b\n${A}\n${B}\nCy,`);
  expect(links.map(({ name }) => name)).toEqual(['Seed 1', 'Seed 2']);
  expect(unused).toEqual(['Class 7b', 'Cy,']);
});
