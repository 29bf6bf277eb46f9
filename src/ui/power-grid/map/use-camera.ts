import { select } from 'd3-selection';
import { zoom, zoomTransform, type ZoomTransform } from 'd3-zoom';
import { useLayoutEffect, useMemo, useState } from 'react';
import { useSize } from '../../parts/use-size';
import { centredOn, CLOSEST, COMFORTABLE, fitted, LEGIBLE, pieceScale } from './camera';
import type { Box, Point } from './chart/geometry';

/** Pixels that a pressed mouse may slip, and still click. */
const SLIP = 5;
/** Pixels from the edge within which a city is not wholly in sight. */
const RIM = 30;
const SMALLEST_BOX = 100;

/** Straight onto the pane's only child, so that a gesture renders nothing again. */
function project(pane: HTMLElement): void {
  const { x, y, k } = zoomTransform(pane);
  const board = pane.firstElementChild as HTMLElement;
  board.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
  board.style.setProperty('--piece', pieceScale(k).toFixed(2));
  board.toggleAttribute('data-far', k < LEGIBLE);
}

export type Camera = ReturnType<typeof useCamera>;

/** Pan and zoom over a `frame` of the chart. A new frame or a new size starts from the whole of it. */
export function useCamera(frame: Box) {
  const [ref, size] = useSize<HTMLDivElement>();
  const [gestures] = useState(() =>
    zoom<HTMLDivElement, unknown>()
      .touchable(true)
      .clickDistance(SLIP)
      .on('zoom', function () {
        project(this);
      }),
  );
  const home = useMemo(
    () => size && (Math.min(size.width, size.height) < SMALLEST_BOX ? null : fitted(frame, size)),
    [frame, size],
  );

  useLayoutEffect(() => {
    if (!home || !size) return;
    // The edge of what is in play may be brought a third of the way in, clear of the buttons.
    const [across, down] = [size.width / 3, size.height / 3];
    gestures
      .scaleExtent([home.view.k * 0.75, CLOSEST])
      .extent([
        [0, 0],
        [size.width, size.height],
      ])
      .translateExtent([
        [frame.x - across / home.view.k, frame.y - down / home.view.k],
        [frame.x + frame.width + across / home.view.k, frame.y + frame.height + down / home.view.k],
      ]);
    const pane = select(ref.current!).call(gestures).on('dblclick.zoom', null);
    gestures.transform(pane, home.view);
    return () => void pane.on('.zoom', null);
  }, [frame, gestures, home, ref, size]);

  const show = (next: ZoomTransform) => gestures.transform(select(ref.current!), next);

  /** Moves only if the point is out of sight, or too small to read. */
  function reveal(point: Point) {
    if (!size) return;
    const now = zoomTransform(ref.current!);
    const [x, y] = now.apply([point.x, point.y]);
    if (now.k < LEGIBLE) show(centredOn(point, COMFORTABLE, size));
    else if (Math.min(x, y, size.width - x, size.height - y) < RIM)
      show(centredOn(point, now.k, size));
  }

  return {
    ref,
    edge: home?.edge,
    reveal,
    isLow: ({ y }: Point) => zoomTransform(ref.current!).applyY(y) > ref.current!.offsetHeight / 2,
    isFar: () => zoomTransform(ref.current!).k < LEGIBLE,
    fit: () => home && show(home.view),
    zoomBy: (factor: number) => gestures.scaleBy(select(ref.current!), factor),
  };
}
