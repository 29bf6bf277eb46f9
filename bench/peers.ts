// Other engines behind the few calls that building a tower needs.

import RAPIER from '@dimforge/rapier3d-compat';
import { Body, Plane, Quaternion, Vec3, World, type GSSolver } from 'cannon-es';
import { localCorners, type Pose } from '../src/physics/block';
import { prismOf } from '../src/physics/contacts/prism';
import type { TowerScript } from '../src/physics/scripted-tower';
import { GRAVITY, TICK_SECONDS } from '../src/physics/units';

export interface PeerWorld {
  add(pose: Pose): void;
  /** Advances a sixtieth of a second. */
  tick(): void;
  poses(): Pose[];
  /** The greatest sum of any block's linear and angular speed. */
  unrest(): number;
  free(): void;
}

export type Peer = (materials: Omit<TowerScript, 'blocks'>) => PeerWorld;

const size = ({ x, y, z }: { x: number; y: number; z: number }) => Math.hypot(x, y, z);

export function stockCannon({ substeps = 1, iterations = 10 } = {}): Peer {
  return (materials) => {
    const world = new World({ gravity: new Vec3(0, -GRAVITY, 0) });
    (world.solver as GSSolver).iterations = iterations;
    world.defaultContactMaterial.friction = materials.friction;
    const level = new Quaternion().setFromEuler(-Math.PI / 2, 0, 0);
    world.addBody(new Body({ shape: new Plane(), quaternion: level }));
    const { shape } = prismOf(materials);
    const blocks = () => world.bodies.slice(1);
    return {
      add([x, y, z, ...rotation]) {
        const body = new Body({ mass: 1, shape });
        body.position.set(x, y, z);
        body.quaternion.set(...rotation);
        world.addBody(body);
      },
      tick() {
        for (let step = 0; step < substeps; step++) world.step(TICK_SECONDS / substeps);
      },
      poses: () =>
        blocks().map((body) => [...body.position.toArray(), ...body.quaternion.toArray()]),
      unrest: () =>
        Math.max(...blocks().map((body) => size(body.velocity) + size(body.angularVelocity))),
      free() {},
    };
  };
}

await RAPIER.init();

/** Rapier puts slow bodies to sleep, and that is allowed to count as rest. */
export function rapier({ substeps = 1, parameters = {}, gravity = GRAVITY } = {}): Peer {
  return (materials) => {
    const world = new RAPIER.World({ x: 0, y: -gravity, z: 0 });
    // Under a weaker gravity the same things happen, only this many times more slowly.
    const slower = Math.sqrt(GRAVITY / gravity);
    const steps = Math.round(substeps * slower);
    Object.assign(world.integrationParameters, { dt: TICK_SECONDS / substeps, ...parameters });
    world.createCollider(
      RAPIER.ColliderDesc.cuboid(50, 1, 50)
        .setTranslation(0, -1, 0)
        .setFriction(materials.friction),
    );
    const corners = new Float32Array(localCorners(materials).flat());
    const blocks: RAPIER.RigidBody[] = [];
    return {
      add([x, y, z, qx, qy, qz, qw]) {
        const description = RAPIER.RigidBodyDesc.dynamic()
          .setTranslation(x, y, z)
          .setRotation({ x: qx, y: qy, z: qz, w: qw });
        const body = world.createRigidBody(description);
        world.createCollider(
          RAPIER.ColliderDesc.convexHull(corners)!.setMass(1).setFriction(materials.friction),
          body,
        );
        blocks.push(body);
      },
      tick() {
        for (let step = 0; step < steps; step++) world.step();
      },
      poses: () =>
        blocks.map((body) => {
          const [p, q] = [body.translation(), body.rotation()];
          return [p.x, p.y, p.z, q.x, q.y, q.z, q.w];
        }),
      unrest: () =>
        slower * Math.max(...blocks.map((body) => size(body.linvel()) + size(body.angvel()))),
      free: () => world.free(),
    };
  };
}
