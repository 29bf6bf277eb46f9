import { InstancedMesh, Matrix4, PlaneGeometry, ShaderMaterial } from 'three';
import { lowestPoint } from '../physics/block';
import { BLOCKS_IN_BOX } from '../physics/units';
import type { ScenePart } from './scene-part';

/** A block this far above the table no longer darkens it. */
const FADED_AT = 0.5;
const WIDTH = 2.1;

const vertexShader = /* glsl */ `
  varying vec2 spot;
  void main() {
    spot = uv * 2.0 - 1.0;
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  varying vec2 spot;
  void main() {
    float dark = 1.0 - smoothstep(0.3, 1.0, length(spot));
    gl_FragColor = vec4(0.12, 0.05, 0.04, 0.7 * dark * dark);
  }`;

/** A soft dark patch under each block on the table. It seats them even when shadows are off. */
export function contactShadows(): ScenePart {
  const patches = new InstancedMesh(
    new PlaneGeometry(WIDTH, WIDTH).rotateX(-Math.PI / 2),
    new ShaderMaterial({ vertexShader, fragmentShader, transparent: true, depthWrite: false }),
    BLOCKS_IN_BOX,
  );
  patches.frustumCulled = false;
  const matrix = new Matrix4();

  return {
    object: patches,
    show({ form, poses }) {
      patches.count = 0;
      for (const pose of poses) {
        const size = 1 - lowestPoint(form, pose) / FADED_AT;
        if (size <= 0) continue;
        matrix.makeScale(size, 1, size).setPosition(pose[0], 0, pose[2]);
        patches.setMatrixAt(patches.count++, matrix);
      }
      patches.instanceMatrix.needsUpdate = true;
    },
  };
}
