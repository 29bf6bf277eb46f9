import { expose } from 'comlink';
import { reviewGame } from './review';

expose(reviewGame);
