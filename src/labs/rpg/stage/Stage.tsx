import type { CSSProperties, ReactNode } from 'react';
import { plural } from '../../../core/words';
import { type Exchange, fullHp, MAX_FOCUS } from '../model/fight';
import { CLEAN_SHARE, type Game, phaseOf, sidesOf } from '../model/game';
import { fullName } from '../model/names';
import { INTENTS } from '../model/narration';
import { Backdrop } from './Backdrop';
import { Emblem } from './Emblem';
import { HeroArt } from './HeroArt';
import { MonsterArt } from './MonsterArt';
import './Stage.css';
import './motion.css';

interface StageProps {
  readonly game: Game;
  /** How much faster than usual a turn plays out. */
  readonly speed: number;
  /** Laid over the scene. */
  readonly children?: ReactNode;
}

const TWISTS: Readonly<Record<NonNullable<Exchange['twist']>, string>> = {
  parried: 'Parried!',
  broken: 'Broken!',
  blocked: 'Blocked!',
};

export function Stage({ game, speed, children }: StageProps) {
  const { fight, player, generation, potions, brood } = game;
  const { monster } = sidesOf(game);
  const { last, intent, next, focus } = fight;
  const phase = phaseOf(game);
  return (
    <div className="arena" data-phase={phase} style={{ '--beat': `${1 / speed}s` } as CSSProperties}>
      <Backdrop />
      {/* Mounted anew for each turn, which is what starts its animations. */}
      <div
        key={`${generation} ${fight.turn}`}
        className="arena-floor"
        data-move={last?.move ?? 'none'}
        data-answer={last?.taken ? last.intent : 'none'}
        data-intent={phase === 'fighting' ? intent : 'none'}
        aria-hidden="true"
      >
        <div className="fighter hero" data-focus={focus}>
          <div className="fighter-pose">
            <HeroArt stats={player} />
          </div>
          {last && last.healed > 0 && <b className="pop healed">+{last.healed}</b>}
          {last && last.taken > 0 && <b className="pop taken">−{last.taken}</b>}
        </div>
        <div className="fighter foe">
          <div className="fighter-pose">
            <MonsterArt stats={monster} />
          </div>
          <svg className="foe-sign" viewBox="-125 -215 250 230" aria-hidden="true">
            <path className="sign-spikes" d="M-118 4l-14-62 26 34 0-78 18 72 14-52 8 86z" />
            <ellipse className="sign-mirror" cx="-96" cy="-72" rx="20" ry="74" />
            <circle className="sign-blast" cx="-98" cy="-96" r="24" />
            <path
              className="sign-reel"
              d="M-44-150l4 9 9 4-9 4-4 9-4-9-9-4 9-4zM4-170l4 9 9 4-9 4-4 9-4-9-9-4 9-4zM50-152l4 9 9 4-9 4-4 9-4-9-9-4 9-4z"
            />
          </svg>
          {last && last.dealt > 0 && <b className="pop dealt">−{last.dealt}</b>}
        </div>
        <i className="bolt own" />
        <i className="bolt foes" />
        {last?.twist && <b className="pop twist">{TWISTS[last.twist]}</b>}
      </div>

      <div className="arena-hud">
        <Plate side="own" name="You" hp={fight.playerHp} full={fullHp(brood.against)}>
          <span>
            Focus {focus}/{MAX_FOCUS}
          </span>
          <span>{plural(potions, 'potion')}</span>
        </Plate>
        <Plate side="foes" name={fullName(monster)} hp={fight.monsterHp} full={fullHp(monster)}>
          <span>Def {monster.def}</span>
          <span>M.def {monster.mDef}</span>
        </Plate>
        {phase === 'fighting' && (
          <p className="arena-tell" data-intent={intent}>
            <Emblem of={intent} />
            <strong>{INTENTS[intent].name}</strong>
            <span className="tell-hint">{INTENTS[intent].hint}</span>
            <span className="tell-next">
              then <Emblem of={next} /> {INTENTS[next].name}
            </span>
          </p>
        )}
      </div>
      {children}
    </div>
  );
}

interface PlateProps {
  readonly side: 'own' | 'foes';
  readonly name: string;
  readonly hp: number;
  readonly full: number;
  readonly children: ReactNode;
}

function Plate({ side, name, hp, full, children }: PlateProps) {
  return (
    <div className={`arena-plate ${side}`}>
      <strong>{name}</strong>
      <div className="plate-bar" aria-hidden="true">
        <i style={{ scale: `${hp / full} 1` }} />
        {side === 'own' && <b style={{ left: `${100 * CLEAN_SHARE}%` }} title="Win above this mark to earn a potion" />}
      </div>
      <p>
        <span className="plate-hp">
          {hp}/{full} HP
        </span>
        {children}
      </p>
    </div>
  );
}
