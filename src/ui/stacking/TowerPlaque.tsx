import { TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { stackingText } from '../text/stacking';
import type { Stage } from './stage';
import { towerReport } from './tower-report';
import styles from './TowerStage.module.css';

/** The tower's height, and a warning when it is shaky. A screen reader hears its lean as well. */
export function TowerPlaque({ stage, caption }: { stage: Stage; caption: string }) {
  const settings = useStore(stage.store, (state) => state.settings);
  const tower = useStore(stage.store, (state) => state.tower);
  // Looking round the tower is no news, so the bearing is the one at which it last changed.
  const report = useMemo(
    () => towerReport(settings, tower, stage.rig.view.bearing),
    [settings, tower, stage],
  );
  return (
    <div className={styles.plaque} role="status">
      {caption && <strong>{caption}</strong>}
      <span>{stackingText.height(tower.length, settings.shape)}</span>
      {report && report.strain !== 'safe' && (
        <span className={styles.strain}>
          <TriangleAlert size="1.1em" aria-hidden /> {stackingText.strains[report.strain]}
        </span>
      )}
      {report && (
        <span className={styles.unseen}>{stackingText.report(report, settings.shape)}</span>
      )}
    </div>
  );
}
