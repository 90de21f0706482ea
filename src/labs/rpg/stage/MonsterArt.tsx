import { memo } from 'react';
import type { Stats } from '../model/stats';
import { STAT_COLOURS } from '../stat-colours';
import { type Looks, looksOf } from './looks';
import './art.css';

const BONE = '#fff4dc';
const STEEL = '#b4c9e2';
const DARK = '#2a1c33';

const count = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** It faces left. Health is bulk, attack is horns and teeth, defence armour, magic wings and orbs, magic defence crystals. */
export const MonsterArt = memo(function MonsterArt({ stats }: { readonly stats: Stats }) {
  const looks = looksOf(stats);
  const { rx, ry, legs, scale, skin, shade, belly, tail, spots, shows } = looks;
  return (
    <svg className="figure-art" viewBox="-125 -215 250 230" aria-hidden="true">
      <g transform={`scale(${scale})`}>
        <ellipse rx={rx + 14} ry="10" fill="#0003" stroke="none" />
        {[-0.42, 0.42].map((side) => (
          <path key={side} d={`M${side * rx + 12} ${-legs - 26}V0h-34q0-11 11-12V${-legs - 26}z`} fill={shade} />
        ))}
        <g className="art-breathe">
          <g transform={`translate(0 ${-legs - ry})`}>
            <g transform={`translate(${rx * 0.8} ${ry * 0.5})`}>
              <path className="art-sway" d={`M-6-12Q${tail} 0 ${tail} ${-tail}Q${tail + 14} 22-12 14z`} fill={shade} />
            </g>
            <Back {...looks} />
            <ellipse rx={rx} ry={ry} fill={skin} />
            <g stroke="none">
              <ellipse cx={-rx * 0.18} cy={ry * 0.52} rx={rx * 0.56} ry={ry * 0.4} fill={belly} />
              {spots.map(([x, y, radius]) => (
                <circle key={x} cx={x * rx} cy={y * ry} r={radius} fill={shade} />
              ))}
            </g>
            {shows.def > 0.15 && <Armour {...looks} />}
            <Horns {...looks} />
            <Face {...looks} />
            <Arm {...looks} x={-rx * 0.9} />
            <Arm {...looks} x={rx * 0.5} />
            {count(Math.round(4 * shows.magic)).map((orb) => (
              <g key={orb} transform={`rotate(${-62 + 33 * orb}) translate(0 ${-Math.max(rx, ry) - 40})`}>
                <g className="art-float" style={{ animationDelay: `${-0.5 * orb}s` }}>
                  <circle r="13" fill={STAT_COLOURS.magic} opacity="0.35" stroke="none" />
                  <circle r="6.5" fill="#f1e2ff" stroke={STAT_COLOURS.magic} />
                </g>
              </g>
            ))}
          </g>
        </g>
      </g>
    </svg>
  );
});

/** The point of the body's outline at an angle in degrees, clockwise from the top, as a transform that points outward. */
function onRim({ rx, ry }: Looks, degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `translate(${rx * Math.sin(angle)} ${-ry * Math.cos(angle)}) rotate(${degrees})`;
}

function Back(looks: Looks) {
  const { shows, ears, shade } = looks;
  const crystals = Math.round(5 * shows.mDef);
  return (
    <>
      {shows.magic > 0.3 &&
        [-1, 1].map((side) => (
          <g key={side} transform={`scale(${side} 1) ${onRim(looks, 62)} scale(${0.55 + 0.45 * shows.magic})`}>
            <path className="art-sway" d="M-14 8Q-46-22-30-68Q-16-46 4-58Q8-34 28-36Q18-12 22 12z" fill="#7143bd" />
          </g>
        ))}
      {ears &&
        [-58, 52].map((at) => (
          <path key={at} transform={onRim(looks, at)} d="M-12 6Q-14-16 0-24Q14-16 12 6z" fill={shade} />
        ))}
      {count(crystals).map((index) => {
        const height = (26 + 30 * shows.mDef) * (index % 2 ? 0.72 : 1);
        return (
          <g key={index} transform={onRim(looks, 36 + 20 * index - 5 * crystals)}>
            <path d={`M-8 8L-11 ${12 - height}L0 ${-height}L11 ${12 - height}L8 8z`} fill={STAT_COLOURS.mDef} />
            <path
              className="art-glint"
              d={`M-1 4V${5 - height}L-8 ${13 - height}L-6 4z`}
              fill="#fff7cf"
              stroke="none"
            />
          </g>
        );
      })}
    </>
  );
}

function Armour(looks: Looks) {
  const { rx, ry, shows } = looks;
  const [x, y] = [rx + 3, ry + 3];
  /** The part of the body between two heights, each from -1 at the top to 1 at the bottom. */
  const band = (from: number, to: number): string => {
    const [top, bottom] = [from, to].map((at) => x * Math.sqrt(1 - at * at));
    return `M${-top} ${from * y}H${top}A${x} ${y} 0 0 1 ${bottom} ${to * y}H${-bottom}A${x} ${y} 0 0 1 ${-top} ${from * y}z`;
  };
  const rivets = (at: number) =>
    [-0.6, -0.2, 0.2, 0.6].map((place) => (
      <circle key={place} cx={place * x * Math.sqrt(1 - at * at)} cy={at * y} r="2.2" fill={DARK} stroke="none" />
    ));
  return (
    <>
      {count(Math.round(4 * shows.def)).map((index) => (
        <g key={index} transform={onRim(looks, 100 - 20 * index)}>
          {shows.def > 0.7 && <path d="M-7-4L0-22L7-4z" fill={BONE} />}
          <path d="M-16-3Q0-12 16-3L12 20Q0 26-12 20z" fill={index % 2 ? STEEL : STAT_COLOURS.def} />
        </g>
      ))}
      {shows.def > 0.4 && (
        <>
          <path d={band(-1, -0.62)} fill={STEEL} />
          <path d={band(-0.72, -0.54)} fill={STAT_COLOURS.def} />
          {rivets(-0.63)}
        </>
      )}
      {shows.def > 0.6 && (
        <>
          <path d={band(0.7, 1)} fill={STAT_COLOURS.def} />
          <path d={band(0.46, 0.74)} fill={STEEL} />
          {rivets(0.6)}
        </>
      )}
    </>
  );
}

function Horns(looks: Looks) {
  const length = 10 + 44 * looks.shows.atk;
  if (looks.shows.atk < 0.15) return null;
  return [-1, 1].map((side) => (
    <g key={side} transform={`scale(${side} 1) ${onRim(looks, 30)}`}>
      <path d={`M-9 5Q-2 ${-length / 2} ${-length / 3} ${-length}Q16 ${-length / 2} 9 5z`} fill={STAT_COLOURS.atk} />
    </g>
  ));
}

function Face({ rx, ry, eyes, shows }: Looks) {
  const radius = [17, 12, 9.5][eyes - 1];
  const width = 20 + 14 * shows.atk;
  const gape = 12 + 12 * shows.atk;
  const teeth = 2 + Math.round(3 * shows.atk);
  const tooth = (1.6 * width) / teeth;
  return (
    <g transform={`translate(${-rx * 0.22} ${-ry * 0.22})`}>
      {count(eyes).map((eye) => {
        const place = eye - (eyes - 1) / 2;
        const slant = Math.sign(place) * (2 + 4 * shows.atk);
        return (
          <g key={eye} transform={`translate(${place * (2 * radius + 3)} ${eyes === 3 && eye === 1 ? -6 : 0})`}>
            <g className="art-blink">
              <circle r={radius} fill={shows.magic > 0.55 ? '#f1e2ff' : '#fff'} />
              <circle cx={-radius * 0.3} cy="1" r={radius * 0.45} fill={DARK} stroke="none" />
              <circle cx={-radius * 0.45} cy={-radius * 0.12} r={radius * 0.15} fill="#fff" stroke="none" />
            </g>
            <path d={`M${-radius} ${slant - radius + 1}L${radius} ${-slant - radius + 1}`} strokeWidth="5" />
          </g>
        );
      })}
      <g transform={`translate(0 ${radius + 8})`}>
        <path d={`M${-width} 0H${width}Q${width * 0.8} ${gape} 0 ${gape}T${-width} 0z`} fill="#4a1730" />
        <path
          d={`M${-0.8 * width} 0${`l${tooth / 2} ${7 + 9 * shows.atk}l${tooth / 2} ${-7 - 9 * shows.atk}`.repeat(teeth)}z`}
          fill={BONE}
          strokeWidth="1.5"
        />
      </g>
    </g>
  );
}

function Arm({ x, ry, shade, shows }: Looks & { readonly x: number }) {
  const claw = 6 + 20 * shows.atk;
  return (
    <g transform={`translate(${x} ${ry * 0.42})`}>
      <g className="art-sway">
        {[-6, 1, 8].map((y) => (
          <path key={y} d={`M-16 ${y - 4}q${-claw * 0.7}-2 ${-claw} 7l${claw} 1z`} fill={BONE} strokeWidth="2" />
        ))}
        <ellipse cx="-7" cy="1" rx="15" ry="12" fill={shows.def > 0.8 ? STEEL : shade} />
      </g>
    </g>
  );
}
