import { useEffect, useState } from 'react';
import { InputError } from '../../input/input-error';
import { scenarioOf } from '../../solo/scenario';
import { openLocalGame, type LocalGame } from '../../storage/saves/local-game';
import type { MatchSource } from '../../storage/saves/open-match';
import { BOXES } from '../games/boxes';
import type { GameScreen } from '../kit/game-screen';
import { causeOf, Loading, Problem, type ProblemProps } from '../kit/Notice';
import { showSaveAddress } from '../kit/route';
import { shellText } from '../kit/words/shell';
import { MatchScreen } from './MatchScreen';

type Outcome =
  | { readonly type: 'ready'; readonly game: LocalGame; readonly screen: GameScreen }
  | { readonly type: 'problem'; readonly problem: ProblemProps };

async function load(source: MatchSource): Promise<Outcome> {
  const { from } = source;
  const kind = from === 'rematch' || from === 'challenge' || from === 'stack' ? 'table' : from;
  const failed = (cause: string, mayPass: boolean): Outcome => ({
    type: 'problem',
    problem: { title: shellText.problems[kind], cause, mayPass },
  });
  try {
    const game = await openLocalGame(source);
    if (!game) return failed(shellText.problems.missing, false);
    const { setup } = game.client.store.getState();
    const [screen, addGoal] = await Promise.all([
      BOXES[setup.game].open(),
      scenarioOf(setup)?.goal &&
        import('../solo/challenges/with-goal').then(({ withGoal }) => withGoal),
    ]);
    return { type: 'ready', game, screen: addGoal?.(screen, game) ?? screen };
  } catch (error) {
    return failed(causeOf(error), !(error instanceof InputError));
  }
}

/** Opening a source can store a new game, so it happens once however often React mounts it. */
const loads = new WeakMap<MatchSource, Promise<Outcome>>();

export default function MatchLoader({ source }: { readonly source: MatchSource }) {
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  useEffect(() => {
    let wanted = true;
    const loading = loads.get(source) ?? load(source);
    loads.set(source, loading);
    void loading.then((loaded) => {
      if (!wanted) return;
      if (loaded.type === 'ready') showSaveAddress(loaded.game.save!.id);
      setOutcome(loaded);
    });
    return () => {
      wanted = false;
    };
  }, [source]);

  if (!outcome) return <Loading />;
  if (outcome.type === 'problem') return <Problem {...outcome.problem} />;
  const { game: local, screen } = outcome;
  return <MatchScreen game={{ client: local.client, local }} screen={screen} />;
}
