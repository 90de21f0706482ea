/** One design of our own, a stool with a neck, in each `.creat` format. Units are the game's, and ids have gaps. */

const JOINTS = [
  { id: 0, x: 10, y: -2.5, weight: 1 },
  { id: 1, x: 11.25, y: 2.5, weight: 1 },
  { id: 3, x: 16.25, y: 2.5, weight: 1 },
  { id: 4, x: 17.5, y: -2.25, weight: 1 },
  { id: 7, x: 20, y: 5, weight: 1 },
];
const BONES = [
  [8, 0, 1],
  [9, 1, 3],
  [12, 3, 4],
  [13, 3, 7],
];
const MUSCLES = [
  [20, 8, 9],
  [21, 8, 12],
];

export function jsonDesign() {
  return {
    name: 'Stool',
    joints: structuredClone(JOINTS),
    bones: BONES.map(([id, startJointID, endJointID]) => ({ id, startJointID, endJointID, weight: 1 })),
    muscles: MUSCLES.map(([id, startBoneID, endBoneID]) => ({
      id,
      startBoneID,
      endBoneID,
      strength: 1500,
      canExpand: true,
    })),
  };
}

export const LEGACY_DESIGN = [JOINTS.map(({ id, x, y }) => [id, x, y, 0]), BONES, MUSCLES]
  .map((records) => records.map((fields) => `${fields.join('%')}\n`).join(''))
  .join('--%%--\n');

const bytesOf = (array) => [...new Uint8Array(array.buffer)];
const u16 = (value) => bytesOf(Uint16Array.of(value));
const i32 = (...values) => bytesOf(Int32Array.of(...values));
const f32 = (...values) => bytesOf(Float32Array.of(...values));
const sized = (bytes) => [...i32(bytes.length), ...bytes];
const text = (string) => sized([...Buffer.from(string)]);
const record = (flags, ...fields) => [...u16(2 + fields.flat().length), ...u16(flags), ...fields.flat()];
const block = (type, records) => sized([...u16(type), ...i32(records.length), ...records.flat()]);

/** With `extras`, the last part of each kind has every optional field and one unknown, and there is a further block. */
export function binaryDesign({ name = 'Stool', extras = false } = {}) {
  const rich = (list, index) => extras && index === list.length - 1;
  const unknown = [1, 2, 3];
  const joints = JOINTS.map(({ id, x, y }, index) =>
    rich(JOINTS, index) ? record(0b11, i32(id), f32(x, y, 2, 0.5), unknown) : record(0, i32(id), f32(x, y)),
  );
  const bones = BONES.map((ids, index) =>
    rich(BONES, index) ? record(0b1111, i32(...ids), f32(3), unknown) : record(0, i32(...ids)),
  );
  const muscles = MUSCLES.map((ids, index) =>
    rich(MUSCLES, index)
      ? record(0b101, i32(...ids), f32(2250.5), text('kick'), unknown)
      : record(0b11, i32(...ids), f32(1500)),
  );
  const blocks = [block(0, joints), extras ? block(-7, [unknown]) : [], block(1, bones), block(2, muscles)];
  // As the game does for decorations, when there are none.
  blocks.push(block(3, []));
  return Uint8Array.from([...Buffer.from('EVOLDSGN'), ...u16(1), ...sized([...text(name), ...blocks.flat()])]);
}
