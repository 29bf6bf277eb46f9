import { lazy, type ComponentType } from 'react';
import type { CarbonEvent } from '../../../rules/carbon/log';
import type { CarbonTypes } from '../../../rules/carbon/types';
import { gameScreen, type EventMark, type GameScreen } from '../../kit/game-screen';
import { EditionContext, type Edition } from './edition';
import { logLine } from './log-line';
import { portraitOf } from './rivals/portraits';
import { starsByRound } from './stars-by-round';
import { Table } from './table/Table';
import { tableText } from './words/table';

const Lesson = lazy(async () => ({ default: (await import('./review/Lesson')).Lesson }));

function markOf(event: CarbonEvent): EventMark | null {
  if (event.type === 'cities-won') return { kind: 'city', seat: event.seat };
  return event.type === 'tower-collapsed' ? { kind: 'collapse' } : null;
}

type OwnParts = Pick<GameScreen<CarbonTypes>, 'Score'>;

/** The shared table and a game's own parts, all speaking that game's words. */
export function carbonScreen(edition: Edition, { Score }: OwnParts): GameScreen {
  function inEdition<Props extends object>(Part: ComponentType<Props>) {
    return (props: Props) => (
      <EditionContext value={edition}>
        <Part {...props} />
      </EditionContext>
    );
  }
  return gameScreen<CarbonTypes>({
    Table: inEdition(Table),
    Score: inEdition(Score),
    ceremony: async () => (await import('./ending/ceremony')).carbonCeremony(edition),
    seatThemes: (_, seats) => seats.map(({ style }) => ({ portrait: style && portraitOf(style) })),
    describe: (event, seats) => logLine(event, seats, edition),
    markOf,
    Lesson: inEdition(Lesson),
    graphTitle: tableText.graphTitle,
    scoresByRound: starsByRound,
  });
}
