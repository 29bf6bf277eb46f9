import type { Point } from '../../physics/plane';
import { keyOf } from '../kit/key-of';
import { TURN_STEP, type HandInput } from './hand-input';
import type { Stage } from './stage';

/** Widths for a press of an arrow key, and for one with Shift. */
const AIM_STEP = { fine: 0.02, coarse: 0.1 };
const ORBIT_STEP = Math.PI / 24;

const ARROWS: Readonly<Record<string, Point>> = {
  arrowleft: { x: -1, z: 0 },
  arrowright: { x: 1, z: 0 },
  arrowup: { x: 0, z: -1 },
  arrowdown: { x: 0, z: 1 },
};
const TURNS: Readonly<Record<string, number>> = { q: TURN_STEP, e: -TURN_STEP };
const ORBITS: Readonly<Record<string, number>> = { a: -ORBIT_STEP, d: ORBIT_STEP };
const KEYS = [...Object.keys({ ...ARROWS, ...TURNS, ...ORBITS }), 'f', ' ', 'enter', 'escape'];

const isWithin = ({ target }: KeyboardEvent, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

const isPressKey = ({ key, code }: KeyboardEvent) =>
  key === ' ' || key === 'Enter' || code === 'Space';

/** Space lowers unless it is meant for some other button. Enter does so on the button for it. */
function isLowerKey(event: KeyboardEvent, key: string): boolean {
  if (isWithin(event, '[data-lowers]')) return isPressKey(event);
  return key === ' ' && !isWithin(event, 'button, a, summary');
}

/** Says whether the key was one of the hand's. */
function workHand(event: KeyboardEvent, key: string, hand: HandInput, bearing: number): boolean {
  if (key === 'escape') return hand.lift();
  const arrow = ARROWS[key];
  const turn = TURNS[key];
  if (arrow) {
    const step = event.shiftKey ? AIM_STEP.coarse : AIM_STEP.fine;
    hand.nudge(bearing, { x: arrow.x * step, z: arrow.z * step });
  } else if (turn) {
    hand.turn(turn);
  } else if (key === 'f') {
    if (!event.repeat) hand.flip();
  } else if (isLowerKey(event, key)) {
    if (!event.repeat) hand.press('key');
  } else {
    return false;
  }
  return true;
}

/** The keys, wherever the focus is. Returns the function that unbinds them. */
export function bindKeyboard(stage: Stage): () => void {
  let pressedOn: EventTarget | null = null;

  function down(event: KeyboardEvent) {
    // A key that is still down from lowering must not press whichever button gets the focus next.
    if (isPressKey(event)) {
      if (!event.repeat) pressedOn = event.target;
      else if (event.target !== pressedOn) event.preventDefault();
    }
    const key = keyOf(event, KEYS);
    if (!key || isWithin(event, 'input, textarea, select, dialog, [role=dialog]')) return;
    if (key === 'escape' && stage.player.rerun === 'running') {
      stage.player.stopRerun();
      event.preventDefault();
    }
    const orbit = ORBITS[key];
    if (orbit) stage.rig.orbit(orbit, 0);
    if (stage.hand && workHand(event, key, stage.hand, stage.rig.view.bearing))
      event.preventDefault();
  }

  function up(event: KeyboardEvent) {
    if (isPressKey(event)) stage.hand?.release('key');
  }

  const binding = new AbortController();
  // Capturing comes before the page's own listeners, which can then see that a key was taken.
  const options = { signal: binding.signal, capture: true };
  window.addEventListener('keydown', down, options);
  window.addEventListener('keyup', up, options);
  return () => binding.abort();
}
