import { expose } from 'comlink';
import { runTrial } from '../trial';

expose(runTrial);
