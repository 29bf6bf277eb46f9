import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  PlaneGeometry,
  ShadowMaterial,
} from 'three';
import type { ScenePart } from './scene-part';

/**
 * A warm lamp over the player's left shoulder and the afterglow from behind. They go round with the
 * camera, so that no side of the tower is ever too dark to judge.
 */
export function lighting(): ScenePart {
  const lamp = new DirectionalLight('#ffe6c4', 3.6);
  lamp.shadow.mapSize.set(1024, 1024);
  lamp.shadow.radius = 6;
  lamp.shadow.intensity = 0.8;
  const afterglow = new DirectionalLight('#ffb98c', 2.8);
  afterglow.position.set(4, 1.2, -1.2);
  afterglow.target = lamp.target;

  // Looking shadows up is dear, so only this patch of the table does it.
  const shade = new Mesh(
    new PlaneGeometry().rotateX(-Math.PI / 2),
    new ShadowMaterial({ color: '#24100c', opacity: 0.55, depthWrite: false }),
  );
  shade.receiveShadow = true;

  const object = new Group().add(lamp, lamp.target, afterglow, shade);
  const surroundings = new HemisphereLight('#cfc6ee', '#c99a6a', 1.7);

  return {
    object: new Group().add(object, surroundings),
    show(_picture, { view }, _ambience, { shadows }) {
      lamp.castShadow = shade.visible = shadows;
      const { x, z, bearing, span } = view;
      const radius = Math.max(view.radius, view.leeway);
      object.position.set(x, 0, z);
      object.rotation.y = bearing;

      const reach = span + radius;
      lamp.position.set(-0.62, 1, 0.42).setLength(2 * reach);
      lamp.shadow.normalBias = reach * 0.012;
      Object.assign(lamp.shadow.camera, {
        left: -reach,
        right: reach,
        top: reach,
        bottom: -reach,
        far: 4 * reach,
      }).updateProjectionMatrix();

      const margin = 2 * (radius + 0.6);
      shade.scale.set(margin + span * 0.62, 1, margin + span * 0.42 - 0.6);
      shade.position.set(span * 0.31, 0, 0.3 - span * 0.21);
    },
  };
}
