/** The oldest form of a `.creat` file: joints, bones and muscles, one a line, with `%` between fields. */
import { InputError, quote } from '../../../../core/input-error';
import { type Design, USUAL_STRENGTH } from './creat-design';

export const DIVIDER = '--%%--';

const WHOLE = /^[+-]?\d{1,15}$/;
/** The game wrote numbers in the player's locale, never with a thousands separator. */
const DECIMAL = /^[+-]?(\d{1,30}([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i;
const SECTIONS = [
  { fields: [WHOLE, DECIMAL, DECIMAL], most: 4, form: 'a joint, id%x%y%z' },
  { fields: [WHOLE, WHOLE, WHOLE], most: 3, form: 'a bone, id%joint%joint' },
  { fields: [WHOLE, WHOLE, WHOLE], most: 3, form: 'a muscle, id%bone%bone' },
];

export function readLegacyDesign(text: string): Design {
  const sections: number[][][] = [[]];
  for (const [index, padded] of text.split(/\r\n?|\n/).entries()) {
    const line = padded.trim();
    if (line === '') continue;
    if (line === DIVIDER) {
      sections.push([]);
      continue;
    }
    const section = SECTIONS[sections.length - 1];
    if (!section) throw new InputError(`Line ${index + 1} lies in a fourth section, and a design has three.`);
    const fields = line.split('%').map((field) => field.trim());
    if (fields.length > section.most || !section.fields.every((pattern, place) => pattern.test(fields[place] ?? ''))) {
      throw new InputError(`Line ${index + 1} must be ${section.form}, not ${quote(line)}.`);
    }
    sections[sections.length - 1].push(fields.map((field) => Number(field.replace(',', '.')) + 0));
  }
  if (sections.length < SECTIONS.length) {
    throw new InputError(`This file is cut short: it needs joints, bones and muscles, divided by ${DIVIDER} lines.`);
  }
  const [joints, bones, muscles] = sections;
  return {
    name: '',
    joints: joints.map(([id, x, y]) => ({ id, x, y, weight: 1, penalty: 0 })),
    bones: bones.map(([id, from, to]) => ({ id, from, to, weight: 1, wing: false, legacy: true })),
    muscles: muscles.map(([id, from, to]) => ({ id, from, to, strength: USUAL_STRENGTH, canExpand: true, label: '' })),
    decorations: 0,
    otherBlocks: 0,
  };
}
