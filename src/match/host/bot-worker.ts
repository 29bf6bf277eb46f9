import { expose } from 'comlink';
import { IN_THIS_THREAD } from '../engine/bot-move';

expose(IN_THIS_THREAD);
