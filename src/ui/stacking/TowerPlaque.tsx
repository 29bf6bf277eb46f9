import { Equal, ShieldCheck, TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { HandProfile } from '../../hands/profile';
import { BLOCKS_IN_BOX } from '../../physics/units';
import { effectOf, oddsOf, type RiskInputs } from './block-risk';
import type { Stage } from './stage';
import { towerReport } from './tower-report';
import styles from './TowerPlaque.module.css';
import stageStyles from './TowerStage.module.css';
import { stackingText as text } from './words/stacking';

const VERDICT_ICONS = { steadier: ShieldCheck, same: Equal, worse: TriangleAlert };

function Risk({ label, chance }: { label: string; chance: number }) {
  return (
    <p className={styles.risk}>
      <span>{label}</span> <b>{text.risk(chance)}</b>
      <span className={styles.bar} style={{ backgroundSize: `${100 * chance}%` }} />
    </p>
  );
}

function Odds({ stage, risk, stacking }: { stage: Stage; risk: RiskInputs; stacking: boolean }) {
  const settings = useStore(stage.store, (state) => state.settings);
  const tower = useStore(stage.store, (state) => state.tower);
  const aiming = useStore(stage.store, (state) => state.aiming);
  const { shape } = settings;
  const { now, next } = useMemo(
    () => oddsOf(settings, tower, risk, aiming ?? risk.placing),
    [settings, tower, risk, aiming],
  );
  const coming = risk.whose ? text.afterIt(risk.whose) : text.nextBlock(shape);
  return (
    <div className={styles.odds} data-part="odds">
      <Risk label={stacking ? text.thisBlock(shape) : coming} chance={now} />
      {stacking && <Risk label={text.afterIt(risk.rival?.name ?? null)} chance={next} />}
    </div>
  );
}

function LastBlock({ stage, hand }: { stage: Stage; hand: HandProfile }) {
  const settings = useStore(stage.store, (state) => state.settings);
  const tower = useStore(stage.store, (state) => state.tower);
  const effect = useMemo(() => effectOf(settings, tower, hand), [settings, tower, hand]);
  if (!effect) return null;
  const Icon = VERDICT_ICONS[effect.verdict];
  return (
    <p key={tower.length} className={styles.effect} data-verdict={effect.verdict}>
      <b>
        <Icon size="1.1em" aria-hidden /> {text.effect.verdict(effect, settings.shape)}
      </b>{' '}
      {effect.verdict !== 'same' && <span>{text.effect.size(effect)}</span>}
    </p>
  );
}

interface TowerPlaqueProps {
  readonly stage: Stage;
  readonly caption: string;
  readonly risk: RiskInputs | undefined;
  readonly stacking: boolean;
}

/** The tower's height, what the last block did, and the risk. A screen reader hears the marks too. */
export function TowerPlaque({ stage, caption, risk, stacking }: TowerPlaqueProps) {
  const settings = useStore(stage.store, (state) => state.settings);
  const tower = useStore(stage.store, (state) => state.tower);
  // Looking round the tower is no news, so the bearing is the one at which it last changed.
  const report = useMemo(
    () => towerReport(settings, tower, stage.rig.ownBearing),
    [settings, tower, stage],
  );
  const atRisk = tower.length > 0 && tower.length < BLOCKS_IN_BOX;
  return (
    <div className={stageStyles.plaque}>
      <div className={styles.news} role="status">
        {caption && <strong>{caption}</strong>}
        {risk?.purpose && <span className={styles.purpose}>{risk.purpose}</span>}
        <span>{text.height(tower.length, settings.shape)}</span>
        {risk && !risk.untouched && <LastBlock stage={stage} hand={risk.hand} />}
        {report && <span className="visually-hidden">{text.report(report, settings.shape)}</span>}
      </div>
      {/* These change with every move of the hand, so they are read out only with the aim. */}
      {risk && !risk.undecided && atRisk && <Odds stage={stage} risk={risk} stacking={stacking} />}
    </div>
  );
}
