import * as v from 'valibot';
import { oneOf } from '../../input/schema';
import { DESIGNS, type CardKind } from '../../rules/power-play/cards';
import { LOCATION_ABILITIES, type LocationId } from '../../rules/power-play/locations';
import { ORDERS, RESPONSES } from '../../rules/power-play/state';
import { ID, moveOf } from '../move-schema';

const LOCATION = oneOf(Object.keys(LOCATION_ABILITIES) as LocationId[]);

export const MOVE = v.variant('type', [
  moveOf('keep', {}),
  moveOf('mulligan', {}),
  moveOf('deploy', { card: ID, location: LOCATION, onto: v.optional(ID) }),
  moveOf('power-play', { card: ID }),
  moveOf('use-rule', {}),
  moveOf('use-location', { location: LOCATION }),
  moveOf('pass', {}),
  moveOf('decline', {}),
  moveOf('choose', { option: ID }),
  moveOf('set-responses', { responses: oneOf(RESPONSES) }),
  moveOf('order', { kind: oneOf(Object.keys(DESIGNS) as CardKind[]), order: oneOf(ORDERS) }),
  moveOf('proceed', {}),
]);
