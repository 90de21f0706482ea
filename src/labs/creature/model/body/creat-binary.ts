/** The binary form of a `.creat` file: little-endian, with a length before the whole, each block and each record. */
import { InputError } from '../../../../core/input-error';
import { textOf } from '../../../../core/json-file';
import type { Link } from './body';
import type { Design } from './creat-design';

const MAGIC = 'EVOLDSGN';
const VERSION = 1;
const [JOINTS, BONES, MUSCLES] = [0, 1, 2];

export function isBinaryDesign(bytes: Uint8Array): boolean {
  return [...MAGIC].every((letter, index) => bytes[index] === letter.charCodeAt(0));
}

export function readBinaryDesign(bytes: Uint8Array): Design {
  const file = new Span(bytes, MAGIC.length, bytes.length, 'the file');
  const version = file.u16();
  if (version !== VERSION) {
    throw new InputError(`This design has version ${version}, and Evolarium reads version ${VERSION}.`);
  }
  const rest = file.span(file.u32(), 'the design');
  const name = rest.text();
  const records: Span[][] = [[], [], []];
  let otherBlocks = 0;
  while (!rest.done) {
    const block = rest.span(rest.u32(), 'a block');
    const list = records[block.u16()];
    if (list) for (let count = block.u32(); count > 0; count--) list.push(block.span(block.u16(), 'a record'));
    // The game always writes a block for decorations, even with none in it.
    else if (!block.done && block.u32() > 0) otherBlocks++;
  }
  return {
    name,
    joints: records[JOINTS].map(readJoint),
    bones: records[BONES].map(readBone),
    muscles: records[MUSCLES].map(readMuscle),
    decorations: 0,
    otherBlocks,
  };
}

function readJoint(record: Span): Design['joints'][number] {
  const has = readFlags(record);
  const [id, x, y] = [record.i32(), record.f32(), record.f32()];
  return { id, x, y, weight: has(0) ? record.f32() : 1, penalty: has(1) ? record.f32() : 0 };
}

/** Flag 2 turns a wing round, so it goes with the wing. */
function readBone(record: Span): Design['bones'][number] {
  const has = readFlags(record);
  return { ...readLink(record), weight: has(0) ? record.f32() : 1, wing: has(1), legacy: has(3) };
}

function readMuscle(record: Span): Design['muscles'][number] {
  const has = readFlags(record);
  const link = readLink(record);
  return { ...link, strength: has(0) ? record.f32() : 1, canExpand: has(1), label: has(2) ? record.text() : '' };
}

function readFlags(record: Span): (bit: number) => boolean {
  const flags = record.u16();
  return (bit) => (flags & (1 << bit)) !== 0;
}

function readLink(record: Span): Link {
  return { id: record.i32(), from: record.i32(), to: record.i32() };
}

/** A stretch of the file that is read from front to back, and never past its end. */
class Span {
  constructor(
    private readonly bytes: Uint8Array,
    private at: number,
    private readonly end: number,
    private readonly name: string,
  ) {}

  get done(): boolean {
    return this.at === this.end;
  }

  u16(): number {
    return this.view(2).getUint16(0, true);
  }

  u32(): number {
    return this.view(4).getUint32(0, true);
  }

  i32(): number {
    return this.view(4).getInt32(0, true);
  }

  f32(): number {
    const value = this.view(4).getFloat32(0, true);
    if (!Number.isFinite(value)) throw new InputError(`This file is damaged: byte ${this.at - 4} starts no number.`);
    return value;
  }

  text(): string {
    const start = this.take(this.u32());
    return textOf(this.bytes.subarray(start, this.at));
  }

  span(length: number, name: string): Span {
    const start = this.take(length);
    return new Span(this.bytes, start, this.at, name);
  }

  private view(length: number): DataView {
    return new DataView(this.bytes.buffer, this.bytes.byteOffset + this.take(length), length);
  }

  /** Returns where the bytes start. */
  private take(length: number): number {
    if (length > this.end - this.at) {
      throw new InputError(`This file is cut short or damaged: ${this.name} ends too soon, at byte ${this.end}.`);
    }
    this.at += length;
    return this.at - length;
  }
}
