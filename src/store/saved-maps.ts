import { createStore } from 'idb-keyval';
import { checkMap } from '../files/map-file';
import { drawerIn } from './own-files';

export const savedMaps = drawerIn(createStore('carbon-tower-maps', 'maps'), 'power-grid', checkMap);
