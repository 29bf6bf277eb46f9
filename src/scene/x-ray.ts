import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
} from 'three';
import { BLOCKS_IN_BOX } from '../physics/units';
import { jointViews, type JointView } from './joint-views';
import type { ScenePart } from './scene-part';

const STRAINS = {
  safe: new Color('#58d68d'),
  tight: new Color('#ffc857'),
  critical: new Color('#ff4a32'),
} satisfies Record<JointView['strain'], Color>;

/** Two hexagons overlap in twelve corners at most, which is ten triangles. */
const MOST_VERTICES = BLOCKS_IN_BOX * 10 * 3;
/** In widths, for a load of one block. A bead's volume is in proportion to its load. */
const BEAD_RADIUS = 0.045;

const SEEN_THROUGH = { transparent: true, depthTest: false, toneMapped: false };

/** At each joint, a plate where the faces touch, and a bead where the weight above comes down. */
export function xRay(): ScenePart {
  const position = new BufferAttribute(new Float32Array(MOST_VERTICES * 3), 3);
  const color = position.clone();
  const plates = new Mesh(
    new BufferGeometry().setAttribute('position', position).setAttribute('color', color),
    new MeshBasicMaterial({ ...SEEN_THROUGH, vertexColors: true, opacity: 0.75, side: DoubleSide }),
  );
  const beads = new InstancedMesh(
    new SphereGeometry(BEAD_RADIUS, 12, 8),
    new MeshBasicMaterial(SEEN_THROUGH),
    BLOCKS_IN_BOX,
  );
  plates.frustumCulled = beads.frustumCulled = false;
  [plates.renderOrder, beads.renderOrder] = [1, 2];
  const object = new Group().add(plates, beads);
  const matrix = new Matrix4();

  return {
    object,
    show({ form, poses, seeThrough }) {
      object.visible = seeThrough;
      if (!seeThrough) return;
      let vertices = 0;
      for (const { block, load, centre, y, support, strain } of jointViews(form, poses)) {
        const { r, g, b } = STRAINS[strain];
        for (let corner = 2; corner < support.length; corner++) {
          for (const { x, z } of [support[0]!, support[corner - 1]!, support[corner]!]) {
            position.setXYZ(vertices, x, y, z);
            color.setXYZ(vertices++, r, g, b);
          }
        }
        const size = Math.cbrt(load);
        matrix.makeScale(size, size, size).setPosition(centre.x, y, centre.z);
        beads.setMatrixAt(block, matrix);
      }
      plates.geometry.setDrawRange(0, vertices);
      beads.count = poses.length;
      position.needsUpdate = color.needsUpdate = beads.instanceMatrix.needsUpdate = true;
    },
  };
}
