import { offsetSeenFrom } from '../../scene/bearing';
import type { StageState } from './stage-state';

const widths = (length: number | undefined) => length?.toFixed(3);

/** Mirrors the stage's state in `data-` attributes, for styles and for whatever drives the page. */
export function writeStateAttributes(box: HTMLElement, state: StageState): void {
  const { held, bearing } = state;
  const offset = held ? offsetSeenFrom(bearing, held.home, held.controls.aim) : undefined;
  const values = {
    phase: state.phase,
    serial: state.serial,
    height: state.tower.length,
    byPerson: state.byPerson,
    graphics: state.graphics,
    bearing: bearing.toFixed(3),
    collapse: state.collapse?.cause,
    rerun: state.rerun,
    grip: held?.controls.grip,
    face: held?.controls.face,
    yaw: held?.controls.yaw.toFixed(0),
    offsetRight: widths(offset?.x),
    offsetNear: widths(offset?.z),
    gap: widths(held?.gap),
    touching: held?.touching,
    ticksToCalm: held?.ticksToCalm,
    ticksToTouch: held?.ticksToTouch,
  };
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) delete box.dataset[name];
    else if (box.dataset[name] !== String(value)) box.dataset[name] = String(value);
  }
}
