import { Box, Hexagon, type LucideIcon } from 'lucide-react';
import type { Shape } from '../../physics/block';

export const SHAPE_ICONS: Readonly<Record<Shape, LucideIcon>> = { hex: Hexagon, cube: Box };
