import { expect, test } from 'vitest';
import { platformerRules } from '../../src/labs/platformer/model/rules';
import { classLink, frameCode } from '../../src/ui/teaching/class-link';
import { isOwnMachine, readAddress } from '../../src/ui/teaching/page-address';

const link =
  '#/platformer?seed=7&population=50&elites=4&at=3:population:100&at=5:fitness:distance%20-%20jumps&at=6:elites:8&at=7:breedFrom:12&rules=1';
const shared = { link: 'what Share gives', opensAt: 'generation 9' };
const run = { info: () => ({ link }), share: () => shared } as Parameters<typeof classLink>[0];

test('a class starts with the settings as they are now', () => {
  const settings = 'elites=8&fitness=distance%20-%20jumps&rules=1';
  expect(classLink(run, platformerRules.table, 'start').link).toBe(`#/platformer?seed=7&${settings}`);
  expect(classLink(run, platformerRules.table, 'own').link).toBe(`#/platformer?${settings}`);
  expect(classLink(run, platformerRules.table, 'now')).toBe(shared);
});

test('a link cannot end its attribute in the code of a frame', () => {
  expect(frameCode('https://example.org/#/a?b="&copy=1')).toContain('src="https://example.org/#/a?b=%22&amp;copy=1"');
});

test.each([
  [' example.org/lab ', 'https://example.org/lab/'],
  ['school.example:8080', 'https://school.example:8080/'],
  ['http://example.org/lab/index.html#/aria?seed=1', 'http://example.org/lab/index.html'],
  ['', ''],
])('the hosted address %j is read as %j', (typed, address) => {
  expect(readAddress(typed)).toBe(address);
});

test.each(['javascript:alert(1)', 'file:///page/index.html', 'our school', 'https://'])('%s is no address', (typed) => {
  expect(() => readAddress(typed)).toThrow('is no web address');
});

test("addresses that only the teacher's machine reaches are told from others", () => {
  const hosts = ['localhost:4680', '127.0.0.1', '[::1]', 'lab.localhost', 'localhost.example.org', 'example.org'];
  expect(hosts.map((host) => isOwnMachine(`http://${host}/`))).toEqual([true, true, true, true, false, false]);
});
