import { carbonScreen } from '../carbon/carbon-screen';
import { edition } from './edition';
import { Score } from './Score';

export const screen = carbonScreen(edition, { Score });
