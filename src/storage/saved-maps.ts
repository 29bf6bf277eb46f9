import { checkMap } from '../files/map-file';
import { drawerIn } from './own-files';

export const savedMaps = drawerIn('map', 'power-grid', checkMap);
