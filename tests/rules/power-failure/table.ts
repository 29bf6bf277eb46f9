import { stage } from '../carbon/table';
import { TOWER_GAMES } from '../carbon/tower-games';

const game = TOWER_GAMES['power-failure'];

export { blocks, card, city, ids, SPARE } from '../carbon/table';
export const { rules, options } = game;
export const table = (position) => stage(game, position);
