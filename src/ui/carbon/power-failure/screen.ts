import { carbonScreen } from '../carbon-screen';
import { edition } from './edition';
import { chapters } from './HowToPlay';
import { Score } from './Score';

export const screen = carbonScreen(edition, { chapters, Score });
