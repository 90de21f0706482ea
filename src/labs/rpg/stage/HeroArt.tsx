import { COLOURS } from '../../../render/palette';
import { type Stats, sharesOf } from '../model/stats';
import { STAT_COLOURS } from '../stat-colours';
import './art.css';

/** The player, facing right. The sword, the shield, the hat and the amulet grow with the build. */
export function HeroArt({ stats }: { readonly stats: Stats }) {
  const shares = sharesOf(stats);
  const size = (share: number): number => Math.min(1.45, 0.6 + 2 * share);
  const girth = 30 + 22 * shares.health;
  return (
    <svg className="figure-art" viewBox="-125 -215 250 230" aria-hidden="true">
      <ellipse rx="46" ry="8" fill="#0003" stroke="none" />
      <path d="M-22-30V0h22q0-9-9-10v-20zM6-30V0h22q0-9-9-10v-20z" fill="#8a4b1c" />
      <g className="art-breathe">
        <g transform="translate(-18 -66)">
          <path className="art-sway" d="M0-6Q-26 4-40 46Q-18 40 2 48z" fill={STAT_COLOURS.health} />
        </g>
        <g transform={`translate(${girth + 6} -48)`}>
          <g className="hero-sword">
            <g transform={`rotate(24) scale(${size(shares.atk)})`}>
              <path d="M-6-12V-62L0-74L6-62V-12z" fill="#eef3fa" />
              <path d="M-14-14h28v7h-28zM-3-7h6v18h-6z" fill={STAT_COLOURS.atk} />
            </g>
            <circle r="8" fill={COLOURS.champion} />
          </g>
        </g>
        <ellipse cy="-60" rx={girth} ry="44" fill={COLOURS.champion} />
        <ellipse cx="6" cy="-38" rx="20" ry="17" fill="#ffd98f" stroke="none" />
        {[4, 22].map((x) => (
          <g key={x} transform={`translate(${x} -72)`}>
            <g className="art-blink">
              <ellipse rx="8" ry="10" fill="#fff" strokeWidth="2" />
              <circle cx="2.5" r="4" fill="#2a1c33" stroke="none" />
            </g>
          </g>
        ))}
        <path d="M8-55q7 5 14-1" fill="none" strokeWidth="2.5" />
        <path
          transform={`translate(14 -36) scale(${size(shares.mDef)})`}
          d="M0-9L7 0L0 9L-7 0z"
          fill={STAT_COLOURS.mDef}
          strokeWidth="2"
        />
        <g transform={`translate(-2 -93) rotate(-8) scale(1 ${size(shares.magic)})`} fill={STAT_COLOURS.magic}>
          <path d="M-23-2Q-14-30-26-48Q8-42 23-2z" />
          <ellipse rx="36" ry="6" />
        </g>
        <g className="hero-shield">
          <g transform={`translate(-20 -42) scale(${size(shares.def)})`}>
            <path d="M0-24L20-17V0Q20 17 0 26Q-20 17-20 0V-17z" fill={STAT_COLOURS.def} />
            <path d="M0-14V15M-11-3H11" stroke="#eef3fa" strokeWidth="5" />
          </g>
        </g>
      </g>
    </svg>
  );
}
