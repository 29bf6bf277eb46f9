import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useSize } from '../../../kit/use-size';
import { centredOn, CLOSEST, COMFORTABLE, fitted, LEGIBLE, pieceScale, rangeOf } from './camera';
import type { Box, Point } from './chart/geometry';

/** Pixels that a pressed mouse may slip, and still click. */
const SLIP = 5;
/** Pixels from the edge within which a city is not wholly in sight. */
const RIM = 30;
/** Pixels. A pane that is smaller is out of sight, as behind another tab. */
const SMALLEST_PANE = 100;

/** Straight onto the pane's only child, so that a gesture renders nothing again. */
function project(this: HTMLElement, event: D3ZoomEvent<HTMLElement, unknown>): void {
  const { x, y, k } = event.transform;
  const board = this.firstElementChild as HTMLElement;
  if (event.sourceEvent) this.toggleAttribute('data-gliding', false);
  board.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
  board.style.setProperty('--piece', pieceScale(k).toFixed(2));
  board.toggleAttribute('data-far', k < LEGIBLE);
}

export type Camera = ReturnType<typeof useCamera>;

/** Pan and zoom over a `frame` of the chart, which it shows whole until someone moves it. */
export function useCamera(frame: Box) {
  const [ref, size] = useSize<HTMLDivElement>();
  const [gestures] = useState(() =>
    zoom<HTMLDivElement, unknown>().touchable(true).clickDistance(SLIP).on('zoom', project),
  );
  const home = useMemo(
    () => (size && Math.min(size.width, size.height) >= SMALLEST_PANE ? fitted(frame, size) : null),
    [frame, size],
  );
  const lastHome = useRef(zoomIdentity);

  useLayoutEffect(() => {
    if (!home || !size) return;
    const pane = select(ref.current!).attr('data-gliding', null);
    gestures
      .scaleExtent([home.view.k * 0.75, CLOSEST])
      .translateExtent(rangeOf(frame, home.view.k, size));
    pane.call(gestures).on('dblclick.zoom', null);
    // The pane changes size as the panels around it fill, which must not undo a player's zoom.
    if (zoomTransform(ref.current!) === lastHome.current) gestures.transform(pane, home.view);
    else gestures.scaleBy(pane, 1);
    lastHome.current = home.view;
    return () => void pane.on('.zoom', null);
  }, [frame, gestures, home, ref, size]);

  const now = () => zoomTransform(ref.current!);
  const gliding = () => select(ref.current!).attr('data-gliding', '');
  const glideTo = (view: ZoomTransform) => gestures.transform(gliding(), view);

  /** Moves only if the point is out of sight, or too small to read. */
  function reveal(point: Point) {
    if (!size) return;
    const [x, y] = now().apply([point.x, point.y]);
    const outOfSight = Math.min(x, y, size.width - x, size.height - y) < RIM;
    if (now().k < LEGIBLE) glideTo(centredOn(point, COMFORTABLE, size));
    else if (outOfSight && now() !== home?.view) glideTo(centredOn(point, now().k, size));
  }

  return {
    ref,
    edge: home?.edge,
    reveal,
    isLow: ({ y }: Point) => now().applyY(y) > ref.current!.offsetHeight / 2,
    isFar: () => now().k < LEGIBLE,
    fit: () => home && glideTo(home.view),
    zoomBy: (factor: number) => home && gestures.scaleBy(gliding(), factor),
  };
}
