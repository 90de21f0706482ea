/** The bodies that ship with the lab. All face right. */
import type { Body } from './body';

type Mark = 'foot' | 'head';

/** Joints are named here only to keep the drawings readable. A bone is `a-b`, and a muscle is two bones. */
function draw(
  name: string,
  points: Record<string, [x: number, y: number, mark?: Mark]>,
  boneList: string,
  muscleList: string[],
): Body {
  const ids = new Map<string, number>();
  const add = (key: string): number => ids.set(key, ids.size + 1).size;
  const link = (key: string, separator: string) => {
    const [from, to] = key.split(separator).map((end) => ids.get(end) as number);
    return { id: add(key), from, to };
  };
  const joints = Object.entries(points).map(([key, [x, y, mark]]) => ({
    id: add(key),
    x,
    y,
    foot: mark === 'foot',
    head: mark === 'head',
  }));
  const bones = boneList.split(' ').map((key) => link(key, '-'));
  const muscles = muscleList.map((key) => link(key, ' '));
  return { name, joints, bones, muscles, nextId: ids.size + 1 };
}

export const STARTERS: Readonly<Record<string, Body>> = {
  quadruped: draw(
    'Quadruped',
    {
      head: [0.85, 1.1, 'head'],
      shoulder: [0.5, 0.75],
      back: [0, 0.95],
      hip: [-0.5, 0.75],
      elbowA: [0.46, 0.39],
      handA: [0.68, 0.05, 'foot'],
      elbowB: [0.3, 0.42],
      handB: [0.38, 0.05, 'foot'],
      kneeA: [-0.3, 0.42],
      footA: [-0.38, 0.05, 'foot'],
      kneeB: [-0.46, 0.39],
      footB: [-0.68, 0.05, 'foot'],
    },
    'hip-shoulder hip-back back-shoulder shoulder-head back-head shoulder-elbowA elbowA-handA shoulder-elbowB elbowB-handB hip-kneeA kneeA-footA hip-kneeB kneeB-footB',
    [
      'hip-shoulder shoulder-elbowA',
      'shoulder-elbowA elbowA-handA',
      'hip-shoulder shoulder-elbowB',
      'shoulder-elbowB elbowB-handB',
      'hip-shoulder hip-kneeA',
      'hip-kneeA kneeA-footA',
      'hip-shoulder hip-kneeB',
      'hip-kneeB kneeB-footB',
    ],
  ),
  biped: draw(
    'Biped',
    {
      head: [0.3, 1.1, 'head'],
      chest: [0.4, 0.76],
      hip: [0, 0.66],
      tail: [-0.45, 0.84],
      kneeA: [0.04, 0.3],
      footA: [0.34, 0.05, 'foot'],
      kneeB: [-0.3, 0.43],
      footB: [-0.3, 0.05, 'foot'],
    },
    'hip-chest chest-head hip-head hip-tail tail-head hip-kneeA kneeA-footA hip-kneeB kneeB-footB',
    ['hip-chest hip-kneeA', 'hip-kneeA kneeA-footA', 'hip-tail hip-kneeB', 'hip-kneeB kneeB-footB'],
  ),
  hopper: draw(
    'Hopper',
    {
      head: [0.4, 1.2, 'head'],
      chest: [0.25, 0.9],
      hip: [-0.2, 0.68],
      knee: [0.2, 0.42],
      heel: [-0.15, 0.05, 'foot'],
      toe: [0.42, 0.05, 'foot'],
      tail: [-0.65, 0.48],
      tip: [-0.9, 0.05, 'foot'],
    },
    'hip-chest chest-head hip-head hip-knee knee-heel heel-toe hip-tail tail-tip',
    ['hip-chest hip-knee', 'hip-knee knee-heel', 'knee-heel heel-toe', 'hip-knee hip-tail', 'hip-tail tail-tip'],
  ),
  swimmer: draw(
    'Swimmer',
    {
      head: [1, 0.5, 'head'],
      a: [0.6, 0.62],
      b: [0.2, 0.5],
      c: [-0.2, 0.62],
      d: [-0.6, 0.5],
      tail: [-1, 0.62],
    },
    'head-a a-b b-c c-d d-tail',
    ['head-a a-b', 'a-b b-c', 'b-c c-d', 'c-d d-tail'],
  ),
};
