import { expose } from 'comlink';
import { playAndCount } from '../games/play';

expose(playAndCount);
