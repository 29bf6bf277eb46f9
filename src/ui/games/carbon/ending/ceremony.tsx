import { Blocks, TrendingUp, Trophy } from 'lucide-react';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import type { Ceremony, ScoreProps } from '../../../kit/game-screen';
import type { Edition } from '../edition';
import { LastWord } from '../rivals/LastWord';
import { storyText as text } from '../words/story';
import { StarCount } from './StarCount';
import { mainPower, towerTale, turningPoint } from './story';

function howItWasWon({ view, log, result, seats }: ScoreProps<CarbonTypes>): string {
  const { winners, scores } = result;
  const winner = winners[0]!;
  const stars = scores[winner]!;
  if (winners.length > 1) {
    const sharers = winners.map((seat) => seats[seat]!);
    return text.shared(sharers, stars);
  }
  if (result.ending === 'collapse') return text.onCollapse(seats[winner]!);
  const margin = stars - Math.max(...scores.toSpliced(winner, 1));
  if (margin === 0) return text.onPlants(seats[winner]!, view.players[winner]!.plants.length);
  return text.onStars(seats[winner]!, margin, mainPower(log, winner));
}

/** The cities are lit one by one, and three lines tell how it went. */
export function carbonCeremony({ rules, words }: Edition): Ceremony<CarbonTypes> {
  return {
    title: text.counting,
    steps: ({ view }) => view.players.reduce((cities, { cityCount }) => cities + cityCount, 0),
    Count: (props) => (
      <>
        <StarCount {...props} faceUp={rules.edition.wonCitiesFaceUp} />
        <LastWord {...props} />
      </>
    ),
    story(finished) {
      const { log, result, seats } = finished;
      const victory = howItWasWon(finished);
      return [
        { icon: TrendingUp, line: text.turningPoint(turningPoint(log, result), seats) },
        { icon: Blocks, line: text.tower(towerTale(log), seats, words) },
        { icon: Trophy, line: result.ending === 'stalemate' ? text.stalled(victory) : victory },
      ];
    },
  };
}
