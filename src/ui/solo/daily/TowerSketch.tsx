import { CATALOGUE } from '../../../games/catalogue';
import type { MatchSetup } from '../../../match/setup';
import type { Pose } from '../../../physics/block';
import { blocksToStack, scenarioOf } from '../../../solo/scenario';
import styles from './daily.module.css';

/** The day's starting tower from the front, under the outlines of the blocks to be stacked. */
export function TowerSketch({ setup }: { readonly setup: MatchSetup }) {
  const scenario = scenarioOf(setup)!;
  const standing = (scenario.tower as readonly Pose[]).map(([x]) => x);
  const blocks = [...standing, ...Array<number>(blocksToStack(scenario)).fill(0)];
  const { thickness } = setup.preset[CATALOGUE[setup.game].shape!]!;
  const height = blocks.length * thickness;
  return (
    <svg className={styles.sketch} viewBox={`-1 ${-height - 0.5} 2 ${height + 0.5}`} aria-hidden>
      {blocks.map((x, level) => (
        <rect
          key={level}
          x={x - 0.5}
          y={-(level + 1) * thickness}
          width={1}
          height={thickness}
          rx={0.06}
          data-standing={level < standing.length}
        />
      ))}
    </svg>
  );
}
