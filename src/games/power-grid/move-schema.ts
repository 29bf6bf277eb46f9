import * as v from 'valibot';
import { fields, listOfItems, oneOf } from '../../input/schema';
import { COUNT, moveOf } from '../move-schema';

export const MOVE = v.variant('type', [
  moveOf('choose', { plant: COUNT }),
  moveOf('bid', { amount: COUNT }),
  moveOf('bid-up-to', { amount: COUNT }),
  moveOf('pass', {}),
  moveOf('scrap', { plant: COUNT }),
  moveOf('dump', { fuel: oneOf(['coal', 'oil']) }),
  moveOf('buy', { fuel: fields({ coal: COUNT, oil: COUNT, garbage: COUNT, uranium: COUNT }) }),
  moveOf('build', { city: COUNT }),
  moveOf('stop-building', {}),
  moveOf('fire', { plants: listOfItems(COUNT, 0, 9), hybridCoal: COUNT }),
]);
