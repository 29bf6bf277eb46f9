import type { KeyboardEvent } from 'react';
import { isShown, takeFocus } from '../focus';

const HEADINGS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How much further away something counts for being off to one side. */
const SIDEWAYS_COST = 3;

function middleOf(element: Element): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** A key handler that moves the focus to the nearest button that lies in an arrow key's direction. */
export function followArrow(event: KeyboardEvent): void {
  const heading = HEADINGS[event.key];
  if (!heading || event.defaultPrevented || !(event.target instanceof Element)) return;
  const [fromX, fromY] = middleOf(event.target);
  const [nearest] = Array.from(event.currentTarget.querySelectorAll('button'), (button) => {
    const [x, y] = middleOf(button);
    const ahead = (x - fromX) * heading[0] + (y - fromY) * heading[1];
    const aside = Math.abs((x - fromX) * heading[1] - (y - fromY) * heading[0]);
    return { button, ahead, distance: ahead + SIDEWAYS_COST * aside };
  })
    .filter(({ button, ahead }) => isShown(button) && ahead > button.offsetWidth / 4)
    .toSorted((a, b) => a.distance - b.distance);
  if (!nearest) return;
  event.preventDefault();
  takeFocus(nearest.button);
}
