// The equations A x = b, where A is symmetric, positive definite and made of 6 x 6 tiles. Each row
// keeps its tiles from the first that is not zero to the diagonal. Cholesky's factor fits the same
// outline, and a column of blocks has two tiles a row, so a solve takes time in proportion to its
// height. A row of the factor depends only on the rows before it, so those can be kept.

import { factorise, solveBackwards, solveForwards, subtractSquare } from './cholesky';
import { Mat6, Vec6 } from './six';

export class SkylineRow {
  /** Its place among the rows, and the column at which it begins. */
  place = 0;
  first = 0;
  /** Its part of `b` before a solve, and of `x` after it. */
  readonly vector = new Vec6();
  readonly diagonal = new Mat6();
  /** From the diagonal leftwards. */
  private readonly tiles: Mat6[] = [this.diagonal];

  /** Takes a place, with nothing but the diagonal. */
  moveTo(place: number): void {
    this.place = this.first = place;
  }

  /** Widens the row to take in a column. */
  include(column: number): void {
    while (this.tiles.length <= this.place - column) this.tiles.push(new Mat6());
    this.first = Math.min(this.first, column);
  }

  tile(column: number): Mat6 {
    return this.tiles[this.place - column]!;
  }

  clear(): void {
    for (let column = this.first; column <= this.place; column++) this.tile(column).clear();
  }
}

/** Replaces one row of `A` with that of `L` in `A = L L^T`, once those before it are done. */
export function factoriseRow(rows: readonly SkylineRow[], row: SkylineRow): void {
  for (let column = row.first; column < row.place; column++) {
    const tile = row.tile(column);
    const above = rows[column]!;
    for (let k = Math.max(row.first, above.first); k < column; k++) {
      for (let i = 0; i < 6; i++)
        tile.rows[i]!.subtractProduct(above.tile(k), row.tile(k).rows[i]!);
    }
    for (let i = 0; i < 6; i++) solveForwards(above.diagonal, tile.rows[i]!);
    subtractSquare(row.diagonal, tile);
  }
  factorise(row.diagonal);
}

/** Replaces `b` with `x`, given the factor. */
export function substitute(rows: readonly SkylineRow[]): void {
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place]!;
    for (let k = row.first; k < place; k++)
      row.vector.subtractProduct(row.tile(k), rows[k]!.vector);
    solveForwards(row.diagonal, row.vector);
  }
  for (let place = rows.length - 1; place >= 0; place--) {
    const row = rows[place]!;
    solveBackwards(row.diagonal, row.vector);
    for (let k = row.first; k < place; k++) {
      rows[k]!.vector.subtractTransposed(row.tile(k), row.vector);
    }
  }
}
