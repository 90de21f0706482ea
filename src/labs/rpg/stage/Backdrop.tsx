import { memo } from 'react';
import { stream, streamKey } from '../../../core/rng';
import { RIVAL_COLOURS } from '../../../render/palette';

const along = (count: number, gap: number): number[] =>
  Array.from({ length: count }, (_, index) => 600 + gap * (index - (count - 1) / 2));

/** The stands, the wall and the sand. Its colours come from `Stage.css`, by theme. */
export const Backdrop = memo(function Backdrop() {
  const rng = stream(streamKey(0, 0, 'backdrop'));
  return (
    <svg className="arena-backdrop" viewBox="0 0 1200 420" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path className="arena-stands" d="M0 60Q600 130 1200 60V300H0z" />
      {[0, 1, 2].map((row) => (
        <g key={row}>
          {along(41 + (row % 2), 30).map((x) => {
            const y = 128 + 30 * row - ((x - 600) / 600) ** 2 * (35 - 10 * row) + 5 * rng();
            return (
              <g key={x} transform={`translate(${x + 8 * rng()} ${y})`} className="arena-fan">
                <path
                  d="M-10 24V0a10 11 0 0 1 20 0V24z"
                  fill={RIVAL_COLOURS[Math.floor(rng() * RIVAL_COLOURS.length)]}
                />
                <path d="M-3.5-2v2M3.5-2v2" stroke="#2a1c33" strokeWidth="2.6" strokeLinecap="round" />
              </g>
            );
          })}
          <path
            className="arena-stands"
            d={`M0 ${107 + 40 * row}Q600 ${177 + 20 * row} 1200 ${107 + 40 * row}V300H0z`}
          />
        </g>
      ))}
      <path className="arena-wall" d="M0 186Q600 214 1200 186V330H0z" />
      <path className="arena-mortar" d="M0 190Q600 218 1200 190" strokeWidth="12" />
      {[228, 254, 280].map((y, row) => (
        <path
          key={y}
          className="arena-mortar"
          strokeWidth="1.5"
          d={`M0 ${y}H1200${along(17 + row, 72)
            .map((x) => `M${x} ${y}v26`)
            .join('')}`}
        />
      ))}
      {along(3, 480).map((x) => (
        <g key={x} transform={`translate(${x} 310)`}>
          <path d="M-40 0V-52a40 38 0 0 1 80 0V0z" className="arena-gate" strokeWidth="8" />
          <path d="M-22 0V-80M0 0V-86M22 0V-80M-36-56H36M-36-28H36" stroke="#6b6478" strokeWidth="3" />
        </g>
      ))}
      {[190, 510, 690, 1010].map((x) => (
        <g key={x} transform={`translate(${x} 246)`}>
          <circle className="arena-glow" cy="-10" r="34" />
          <path className="art-sway" d="M0 2C-15-4-8-16 0-30C8-16 15-4 0 2z" fill="#ffb13b" />
          <path d="M-9 0H9L3 10V28H-3V10z" fill="#4b3a3a" />
        </g>
      ))}
      <path className="arena-sand" d="M0 312Q600 290 1200 312V420H0z" />
      <ellipse className="arena-ring" cx="600" cy="376" rx="470" ry="52" />
      {along(30, 40).map((x) => (
        <ellipse key={x} className="arena-pebble" cx={x + 30 * rng()} cy={320 + 95 * rng()} rx={2 + 5 * rng()} ry="2" />
      ))}
    </svg>
  );
});
