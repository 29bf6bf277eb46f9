import { expose } from 'comlink';
import { parOf } from './daily-par';

expose(parOf);
