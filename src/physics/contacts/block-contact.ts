// The separating-axis test for two blocks. The axis with the most air along it is the contact
// normal: a face's normal of either block, or the cross product of an edge of each.

import { Vec3 } from 'cannon-es';
import type { BlockBody } from './block-body';
import { edgeContact } from './edge-contact';
import { faceContact } from './face-contact';
import type { Manifold } from './manifold';

// A face gives a whole patch of support and an edge only a point, so an edge has to win clearly:
// by this much air, and along an axis this far from the face's (a cosine, about 11 degrees).
const EDGE_MUST_GAIN = 1e-4;
const NEARLY_A_FACE = 0.98;

/** Two faces this close to parallel (a cosine, under 3 degrees) lie on each other. */
const FACE_TO_FACE = 0.999;

/** Edges closer to parallel than this (the sine, squared) span no axis. */
const PARALLEL = 1e-6;

const between = new Vec3();
const ownBetween = new Vec3();
const candidate = new Vec3();

/** The best axes so far. Each points from the block that owns it towards the other. */
const face = { gap: 0, onA: true, axis: new Vec3() };
const crossing = { gap: 0, spokeA: new Vec3(), spokeB: new Vec3(), axis: new Vec3() };

/** Whether one of `owner`'s faces keeps `other` out of reach. If not, notes the best of them. */
function faceSeparates(owner: BlockBody, other: BlockBody, onA: boolean, reach: number): boolean {
  owner.turnBack(between, ownBetween);
  for (const { normal, offset } of owner.prism.axes) {
    const apart = ownBetween.dot(normal);
    const toCentre = Math.abs(apart) - offset;
    // The balls outside and inside the other block settle most faces.
    if (toCentre - other.prism.radius > reach) return true;
    if (toCentre - other.prism.innerRadius < face.gap) continue;
    const axis = owner.turn(normal, candidate);
    const gap = toCentre - other.extent(axis);
    if (gap > reach) return true;
    if (gap > face.gap) {
      face.gap = gap;
      face.onA = onA;
      axis.scale(apart > 0 === onA ? 1 : -1, face.axis);
    }
  }
  return false;
}

/** The same for the pairs of edges. */
function edgesSeparate(a: BlockBody, b: BlockBody, reach: number): boolean {
  a.turnSpokes();
  b.turnSpokes();
  for (const spokeA of a.spokes) {
    for (const spokeB of b.spokes) {
      const squared = spokeA.cross(spokeB, candidate).lengthSquared();
      if (squared < PARALLEL * spokeA.lengthSquared() * spokeB.lengthSquared()) continue;
      const apart = between.dot(candidate);
      const scale = 1 / Math.sqrt(squared);
      const gap = (Math.abs(apart) - a.extent(candidate) - b.extent(candidate)) * scale;
      if (gap > reach) return true;
      if (gap > crossing.gap) {
        crossing.gap = gap;
        crossing.spokeA = spokeA;
        crossing.spokeB = spokeB;
        candidate.scale(apart > 0 ? scale : -scale, crossing.axis);
      }
    }
  }
  return false;
}

/** Fills in the manifold, and says whether the blocks are within `reach` of each other. */
export function blockContact(a: BlockBody, b: BlockBody, reach: number, result: Manifold): boolean {
  b.position.vsub(a.position, between);
  face.gap = -Infinity;
  crossing.gap = -Infinity;
  if (faceSeparates(a, b, true, reach) || faceSeparates(b, a, false, reach)) return false;
  const reference = face.onA ? a : b;
  const incident = face.onA ? b : a;

  // Nearly every contact in a tower is face to face, and then no pair of edges can do better.
  if (incident.hasFaceAlong(face.axis, FACE_TO_FACE)) {
    faceContact(reference, incident, face.axis, reach, result);
    if (result.count > 0) return true;
  }
  if (edgesSeparate(a, b, reach)) return false;

  const edgeIsBetter = crossing.gap > face.gap + EDGE_MUST_GAIN;
  if (!edgeIsBetter || Math.abs(crossing.axis.dot(face.axis)) > NEARLY_A_FACE) {
    faceContact(reference, incident, face.axis, reach, result);
    if (result.count > 0) return true;
    if (!edgeIsBetter) return false;
  }
  edgeContact(a, b, crossing, result);
  return true;
}
