import { proxy, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { Review, reviewGame } from '../../solo/review/review';
// oxlint-disable-next-line import/default -- Vite answers this with the worker's address.
import script from '../../solo/review/review-worker?worker&url';
import type { Replay } from '../../storage/saves/local-game';

export type Reviewing =
  | { readonly status: 'working'; readonly share: number }
  | { readonly status: 'done'; readonly review: Review }
  | { readonly status: 'failed'; readonly cause: string; readonly retry: () => void };

/** By the game's moves, so that a review which is closed and opened again is not made again. */
const made = new WeakMap<object, Review>();

const STARTING = { status: 'working', share: 0 } as const;

/** Reviews the game in a worker, which stops as soon as the screen is left. `null` if not `wanted`. */
export function useReview({ played }: Replay, wanted: boolean): Reviewing | null {
  const { moves } = played.record;
  const [reviewing, setReviewing] = useState<Reviewing>(() => {
    const review = made.get(moves);
    return review ? { status: 'done', review } : STARTING;
  });
  const working = wanted && reviewing.status === 'working';

  useEffect(() => {
    if (!working) return undefined;
    const fail = ({ message = '' }: { message?: string }) =>
      setReviewing({ status: 'failed', cause: message, retry: () => setReviewing(STARTING) });
    let done = 0;
    function onMove() {
      const share = Math.floor((100 * ++done) / moves.length) / 100;
      // Progress comes on a channel of its own, and may arrive after the review.
      setReviewing((now) =>
        now.status === 'working' && share > now.share ? { ...now, share } : now,
      );
    }
    const worker = new Worker(script, { type: 'module' });
    worker.addEventListener('error', fail);
    wrap<typeof reviewGame>(worker)(played, proxy(onMove)).then((review) => {
      made.set(moves, review);
      setReviewing({ status: 'done', review });
    }, fail);
    return () => worker.terminate();
  }, [working, played, moves]);

  return wanted ? reviewing : null;
}
