// First, last, invert, play: the table is drawn as it now is, and animations make up the difference.

import { COMMON_PLACES, type Layout, type Spot } from './places';

/** A flying card is drawn this wide, so that its rules are printed, and is scaled from there. */
export const FLIGHT_WIDTH = 200;
const FLIGHT_HEIGHT = (FLIGHT_WIDTH * 7) / 5;

export const DIRECT_MS = 520;
export const SHOWN_MS = 1500;
const STAGGER_MS = 90;
const SLIDE_MS = 260;

/** One thing's way across the table. Each end is the first of its places that is on the screen. */
export interface JourneyOf<Item> {
  readonly item: Item;
  readonly from: readonly string[];
  readonly to: readonly string[];
  /** It stops in the middle, large enough to be read. */
  readonly shown?: boolean;
  /** It is a small piece, and no card. */
  readonly tossed?: boolean;
  /** Milliseconds before it sets out. */
  readonly wait?: number;
}

export interface Flight<Item> {
  readonly journey: JourneyOf<Item>;
  readonly keyframes: Keyframe[];
  readonly timing: { readonly duration: number; readonly delay: number };
  /** The card or cube itself, where it now lies. It is hidden until its copy lands. */
  readonly arrival: HTMLElement | null;
}

function over({ box }: Spot, scale: number, shift = 0): Keyframe {
  const x = box.left + (box.width - FLIGHT_WIDTH) / 2 + shift;
  const y = box.top + (box.height - FLIGHT_HEIGHT) / 2;
  return { transform: `translate(${x}px, ${y}px) scale(${scale})`, easing: 'ease-in-out' };
}

function cardOver(spot: Spot): Keyframe {
  return over(spot, Math.min(1, spot.box.width / FLIGHT_WIDTH, spot.box.height / FLIGHT_HEIGHT));
}

/** A token appears as it sets out, and swells on its way as if it were tossed. */
function toss(from: Spot, to: Spot): Keyframe[] {
  return [
    { ...over(from, 0.6), opacity: 0 },
    { ...over(from, 1.3), opacity: 1, offset: 0.15 },
    { ...over(to, 0.7), opacity: 1 },
  ];
}

/** The stop of a card that is on show, side by side with any others. */
function halt(middle: Spot, position: number, cards: number): Keyframe[] {
  const scale = Math.min(1, middle.box.width / (cards * FLIGHT_WIDTH));
  const shift = (position - (cards - 1) / 2) * FLIGHT_WIDTH * scale;
  return [0.22, 0.78].map((offset) => ({ ...over(middle, scale, shift), offset }));
}

function find(layout: Layout, places: readonly string[]): Spot | undefined {
  return places.map((place) => layout.get(place)).find((spot) => spot !== undefined);
}

/** `pace` scales every duration. */
export function planFlights<Item>(
  journeys: readonly JourneyOf<Item>[],
  before: Layout,
  after: Layout,
  pace: number,
): Flight<Item>[] {
  const middle = after.get(COMMON_PLACES.middle);
  const onShow = journeys.filter(({ shown }) => shown);
  return journeys.flatMap((journey, index) => {
    const from = find(before, journey.from);
    const to = find(after, journey.to);
    if (!from || !to) return [];
    const stops =
      journey.shown && middle ? halt(middle, onShow.indexOf(journey), onShow.length) : [];
    const { tossed, wait = 0 } = journey;
    return {
      journey,
      keyframes: tossed ? toss(from, to) : [cardOver(from), ...stops, cardOver(to)],
      timing: {
        duration: (stops.length > 0 ? SHOWN_MS : DIRECT_MS) * pace,
        delay: (wait + index * STAGGER_MS) * pace,
      },
      arrival: /^(card|cube) /.test(to.element.dataset.place!) ? to.element : null,
    };
  });
}

/** Cards that were only pushed along, as in a hand, glide to where they now lie. */
export function slideNeighbours(before: Layout, after: Layout): void {
  for (const [place, { element, box }] of after) {
    const was = before.get(place);
    if (was?.element !== element || !place.startsWith(COMMON_PLACES.card(''))) continue;
    const [x, y] = [was.box.left - box.left, was.box.top - box.top];
    if (x === 0) continue;
    const transform = [`translate(${x}px, ${y}px)`, 'none'];
    element.animate({ transform }, { duration: SLIDE_MS, easing: 'ease-out' });
  }
}
