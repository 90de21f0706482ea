/** Short names for the operations on a vector of two lanes. A mask has all of a lane's bits set, or none. */
import { ENDS, INVERSE_MASSES, MOVE_X, MOVE_Y, OWN, SPARE, X, Y } from '../layout';

/** The bytes of a vector. */
export const PAIR = 16;

export function both(value: f64): v128 {
  return f64x2.splat(value);
}

/** The same, by way of memory. V8 then keeps it in a register, where it would build a constant anew in each turn of a loop. */
export function held(value: f64): v128 {
  store<f64>(SPARE, value);
  return v128.load64_splat(SPARE);
}

export function add(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f64x2.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f64x2.div(a, b);
}

export function dot(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return add(mul(ax, bx), mul(ay, by));
}

export function within(value: v128, low: v128, high: v128): v128 {
  return f64x2.pmax(f64x2.pmin(value, high), low);
}

/** The value in the mask's lanes, and 0 in the others. Adding that is how a lane skips what the model would skip. */
export function only(mask: v128, value: v128): v128 {
  return v128.and(mask, value);
}

export function increase(address: i32, by: v128): void {
  v128.store(address, add(v128.load(address), by));
}

/** These take the address of a joint's rows, plus that of the lanes within a row. */
export function x(joint: i32): v128 {
  return v128.load(joint, X);
}

export function y(joint: i32): v128 {
  return v128.load(joint, Y);
}

export function moveX(joint: i32): v128 {
  return v128.load(joint, MOVE_X);
}

export function moveY(joint: i32): v128 {
  return v128.load(joint, MOVE_Y);
}

export function setMove(joint: i32, alongX: v128, alongY: v128): void {
  v128.store(joint, alongX, MOVE_X);
  v128.store(joint, alongY, MOVE_Y);
}

/** These take the address of a part's record. */
export function rowsOf(part: i32): i32 {
  return load<i32>(part, OWN);
}

export function endOf(part: i32, end: i32): i32 {
  return load<i32>(part + 4 * end, ENDS);
}

export function inverseMassOf(part: i32, end: i32): v128 {
  return v128.load64_splat(part + 8 * end, INVERSE_MASSES);
}

/** Rows hold addresses and counts as f64 too. */
export function addressIn(cell: i32): i32 {
  return i32(load<f64>(cell));
}
