import { useEffect, useState } from 'react';
import { GAME_IDS } from '../../games/catalogue';
import { BOXES } from '../games/boxes';
import type { GameScreen } from '../kit/game-screen';
import type { Guide } from '../kit/guide';
import { causeOf, Loading, Problem } from '../kit/Notice';
import { GuideScreen } from './GuideScreen';
import { guideText } from './words/guide';

type Outcome =
  | { readonly type: 'ready'; readonly guide: Guide; readonly screen: GameScreen }
  | { readonly type: 'problem'; readonly cause: string; readonly mayPass: boolean };

async function load(name: string): Promise<Outcome> {
  const guided = GAME_IDS.filter((game) => BOXES[game].guide);
  const game = guided.find((each) => each === name);
  if (!game) return { type: 'problem', cause: guideText.unknown(name, guided), mayPass: false };
  try {
    const [guide, screen] = await Promise.all([BOXES[game].guide!(), BOXES[game].open()]);
    return { type: 'ready', guide, screen };
  } catch (error) {
    return { type: 'problem', cause: causeOf(error), mayPass: true };
  }
}

/** `game` comes from the address, unchecked. */
export default function GuideLoader({ game }: { readonly game: string }) {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => void load(game).then(setOutcome), [game]);

  if (!outcome) return <Loading />;
  if (outcome.type === 'problem') return <Problem title={guideText.problem} {...outcome} />;
  return <GuideScreen guide={outcome.guide} screen={outcome.screen} />;
}
