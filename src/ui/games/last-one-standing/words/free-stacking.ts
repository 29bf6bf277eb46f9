import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Shape } from '../../../../physics/block';
import { freeStacking as chinese } from './free-stacking.zh-TW';

const english = {
  choose: 'Blocks and tower',
  aboutBests: 'Each tower keeps its own best. Presets that you save in the Tower Lab join them.',
  shapes: { hex: 'Hexagons', cube: 'Cubes' } satisfies Record<Shape, string>,
  chosen: (shape: string, preset: string) => `${shape} · ${preset}`,
  best: (height: number | undefined, shape: Shape) =>
    height === undefined
      ? 'No best yet'
      : `Best: ${counted(height, shape === 'hex' ? 'block' : 'cube')}`,
  newBest: 'A new best!',
  helped: 'With help, so not for the best',
  newTower: 'New tower',
  notKept: 'Your best is not being saved: storage is full or blocked.',
};

export type Words = typeof english;
export const freeStackingText = translated(english, { 'zh-TW': chinese });
