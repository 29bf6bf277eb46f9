import { TOWER_GAME_IDS, type GameId } from '../../../games/catalogue';
import { BOXES } from '../../games/boxes';
import { workshopText } from '../words/workshop';
import { Choice } from './Choice';

const TITLES = Object.fromEntries(TOWER_GAME_IDS.map((game) => [game, BOXES[game].title]));

interface GameChoiceProps {
  readonly value: GameId;
  readonly onChange: (game: GameId) => void;
}

export function GameChoice(props: GameChoiceProps) {
  const names = TITLES as Record<GameId, string>;
  return <Choice label={workshopText.game} choices={TOWER_GAME_IDS} names={names} {...props} />;
}
