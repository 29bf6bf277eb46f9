import type { Point } from '../../physics/plane';
import { aimFor, WIDTHS_A_PIXEL } from './aiming-area';
import { TURN_STEP, type HandInput } from './hand-input';
import type { Stage } from './stage';

const ORBIT_RADIANS_A_PIXEL = 0.007;
const TILT_DEGREES_A_PIXEL = 0.1;

/** A pause this long, in milliseconds, ends a gesture. */
const GESTURE_GAP = 140;
const LEAST_STEP_GAP = 70;

/**
 * Turns wheel events into steps. A wheel's notches are all of one size, and a push on a trackpad
 * grows, but the inertia after it only fades: so only a gesture's strongest events so far count.
 */
export class WheelSteps {
  #lastEvent = -Infinity;
  #lastStep = -Infinity;
  #strongest = 0;

  /** -1, 0 or 1, for an event with this delta at this time in milliseconds. */
  step(delta: number, time: number): number {
    if (time - this.#lastEvent > GESTURE_GAP || delta * this.#strongest < 0) this.#strongest = 0;
    this.#lastEvent = time;
    if (delta === 0 || Math.abs(delta) < Math.abs(this.#strongest)) return 0;
    this.#strongest = delta;
    if (time - this.#lastStep < LEAST_STEP_GAP) return 0;
    this.#lastStep = time;
    return Math.sign(delta);
  }
}

/** A pointer that is down on the stage. Its job is fixed when it lands, and never changes. */
interface Drag {
  readonly job: 'lower' | 'aim' | 'orbit' | 'none';
  x: number;
  y: number;
}

/** Mouse, pen and fingers on the stage itself. Returns the function that unbinds them. */
export function bindPointer(surface: HTMLElement, stage: Stage): () => void {
  const drags = new Map<number, Drag>();
  const wheel = new WheelSteps();
  /** While the mouse is in the aiming area: whose aim it took over, and where that was. */
  let borrowed: { readonly hand: HandInput; readonly aim: Point } | null = null;

  const bearing = () => stage.rig.view.bearing;
  const place = ({ clientX, clientY }: PointerEvent) => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  function mouseAim(event: PointerEvent) {
    const { x, y } = place(event);
    return stage.hand && aimFor(stage.store.getState().aimingArea, x, y, stage.hand.reach);
  }

  /** A mouse on its way to a button must not leave the block hanging over the edge. */
  function mouseLeft() {
    if (borrowed?.hand.controls.grip === 'hover') borrowed.hand.aim(borrowed.aim);
    borrowed = null;
  }

  function hover(event: PointerEvent) {
    const aim = mouseAim(event);
    const { hand } = stage;
    if (!hand || !aim) return mouseLeft();
    if (borrowed?.hand !== hand) borrowed = { hand, aim: hand.controls.aim };
    hand.aimAt(bearing(), aim);
  }

  function jobFor(event: PointerEvent): Drag['job'] {
    const [first, second] = drags.values();
    if (first) return first.job === 'aim' && !second ? 'aim' : 'none';
    if (event.pointerType === 'mouse') return mouseAim(event) ? 'lower' : 'orbit';
    if (!stage.hand) return 'orbit';
    // A finger may aim from anywhere up or down the tower, so that it need not hide the block.
    const area = stage.store.getState().aimingArea;
    const onTower = Math.abs(place(event).x - area.x) <= area.radius;
    return onTower || stage.store.getState().lowering ? 'aim' : 'orbit';
  }

  function down(event: PointerEvent) {
    if (event.button !== 0) return;
    const job = jobFor(event);
    drags.set(event.pointerId, { job, x: event.clientX, y: event.clientY });
    surface.setPointerCapture(event.pointerId);
    if (job !== 'lower') return;
    // A mouse that has not moved since the last block still means the place that it points at.
    if (borrowed?.hand !== stage.hand) hover(event);
    stage.hand?.press(event.pointerId);
  }

  function move(event: PointerEvent) {
    const drag = drags.get(event.pointerId);
    if (!drag) {
      if (event.pointerType === 'mouse' && event.buttons === 0) hover(event);
      return;
    }
    const [right, lower] = [event.clientX - drag.x, event.clientY - drag.y];
    const pivot = [...drags.values()].find((other) => other !== drag && other.job === 'aim');
    const angle = (about: Drag) => Math.atan2(drag.y - about.y, drag.x - about.x);
    const angleBefore = pivot ? angle(pivot) : 0;
    drag.x = event.clientX;
    drag.y = event.clientY;

    if (drag.job === 'orbit') {
      stage.rig.orbit(-right * ORBIT_RADIANS_A_PIXEL, lower * TILT_DEGREES_A_PIXEL);
    } else if (drag.job === 'aim' && pivot) {
      const turns = (angleBefore - angle(pivot)) / (2 * Math.PI);
      stage.hand?.turn(360 * (turns - Math.round(turns)));
    } else if (drag.job === 'aim' || stage.hand?.isHeldBy(event.pointerId)) {
      stage.hand?.nudge(bearing(), { x: right * WIDTHS_A_PIXEL, z: lower * WIDTHS_A_PIXEL });
    }
  }

  function up({ pointerId }: PointerEvent) {
    drags.delete(pointerId);
    stage.hand?.release(pointerId);
  }

  function cancel({ pointerId }: PointerEvent) {
    drags.delete(pointerId);
    if (stage.hand?.isHeldBy(pointerId)) stage.hand.lift();
  }

  function abandon() {
    drags.clear();
    stage.hand?.lift();
  }

  function turn(event: WheelEvent) {
    const step = wheel.step(event.deltaY, event.timeStamp);
    // With Ctrl held, the wheel is the browser's zoom.
    if (!stage.hand || event.ctrlKey) return;
    event.preventDefault();
    stage.hand.turn(-step * TURN_STEP);
  }

  const binding = new AbortController();
  const { signal } = binding;
  surface.addEventListener('pointerdown', down, { signal });
  surface.addEventListener('pointermove', move, { signal });
  surface.addEventListener('pointerup', up, { signal });
  surface.addEventListener('pointercancel', cancel, { signal });
  surface.addEventListener('lostpointercapture', cancel, { signal });
  surface.addEventListener('pointerleave', mouseLeft, { signal });
  surface.addEventListener('wheel', turn, { signal, passive: false });
  // A long press must not open a menu.
  surface.parentElement!.addEventListener('contextmenu', (event) => event.preventDefault(), {
    signal,
  });
  window.addEventListener('blur', abandon, { signal });
  // Turning a tablet moves the page under every finger.
  window.addEventListener('resize', abandon, { signal });
  return () => binding.abort();
}
