import type { BlockForm, Pose } from './block';
import { letGo, type LooseBlock } from './let-go';
import { Settling } from './settling';
import { TowerWorld } from './tower-world';
import { ticksIn } from './units';

/** Blocks to let go one after another over a rigid table, with no hand. */
export interface TowerScript extends BlockForm {
  readonly friction: number;
  readonly blocks: readonly LooseBlock[];
}

export interface ScriptOutcome {
  /** The number, from 1, of the block that brought a collapse. */
  readonly fellAt: number | null;
  /** The number of the block after which the tower never came to rest, if there was one. */
  readonly restlessAt?: number;
  /** How far the top block moved while the finished tower was held. */
  readonly drift: number | null;
  /** Every block that was let go. */
  readonly poses: readonly Pose[];
}

interface ScriptOptions {
  /** Seconds to go on simulating after the last block, with nothing frozen. */
  readonly holdSeconds?: number;
  /** Stop at a collapse's verdict, and leave the blocks in mid-fall. */
  readonly verdictOnly?: boolean;
}

export function buildTower(script: TowerScript, options: ScriptOptions = {}): ScriptOutcome {
  const materials = { ...script, tableSoftness: 0 };
  let tower: readonly Pose[] = [];

  const fall = (world: TowerWorld, settling: Settling): ScriptOutcome => {
    while (!options.verdictOnly && !settling.finished) {
      world.tick();
      settling.observe();
    }
    return { fellAt: world.blocks.length, drift: null, poses: world.poses };
  };

  // As in the game, each block meets a world that is rebuilt from the resting poses.
  for (const block of script.blocks) {
    const { world, settling } = letGo(materials, tower, block);
    if (settling.outcome === 'collapsed') return fall(world, settling);
    tower = world.poses;
    if (settling.restless)
      return { fellAt: null, restlessAt: tower.length, drift: null, poses: tower };
  }

  const world = new TowerWorld(materials, tower);
  const settling = new Settling(world, script, tower);
  const top = world.blocks.at(-1)?.position;
  const start = top?.clone();
  for (let tick = ticksIn(options.holdSeconds ?? 0); tick > 0; tick--) {
    world.tick();
    settling.observeDisturbed();
    if (settling.outcome) return fall(world, settling);
  }
  return { fellAt: null, drift: top && start ? top.distanceTo(start) : 0, poses: world.poses };
}
