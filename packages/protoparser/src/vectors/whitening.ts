// Rewordings of one form differ along some directions much more than along others. Shrinking those, as linear
// discriminant analysis does, makes a prototype of a few examples about as good as a classifier trained on them.
import { addScaled, dot, type Matrix, rowOf, simd, unit, zeros } from "@espalier/tensor";
import { meanOf } from "./sums.ts";

/**
 * The centring and whitening for comparing sentences with prototypes. Teaching keeps it, as the weights depend on it.
 */
export interface PrototypeSpace {
  /** The mean of the examples' vectors. It is subtracted, since it says nothing about any one of them. */
  readonly centre: Matrix;
  readonly whitening: Matrix;
}

/** The unit vector from the centre towards `vector`. */
export const centred = ({ centre }: PrototypeSpace, vector: Float32Array) =>
  unit(addScaled(vector.slice(), centre.data, -1));

/** The share of the mean variance that is added in every direction, since few examples give a singular covariance. */
export const SHRINKAGE = 0.6;

/** The whitening matrix: a linear map after which the variance within the groups is about equal in all directions. */
export function whiteningOf(groups: readonly (readonly Float32Array[])[]): Matrix {
  const width = groups[0][0].length;
  const residuals = groups.flatMap((group) => {
    const mean = meanOf(group);
    return group.map((vector) => addScaled(vector.slice(), mean, -1));
  });
  const columns = zeros(width, residuals.length);
  for (const [col, residual] of residuals.entries()) {
    for (const [row, value] of residual.entries()) columns.data[row * residuals.length + col] = value;
  }
  const scatter = simd.load({ columns }).infer((g, p) => g.read(g.linear(p.columns, p.columns)));
  const variance = dot(columns.data, columns.data) / width || 1;
  const covariance = { ...scatter, data: scatter.data.map((value) => value / variance) };
  for (let at = 0; at < width; at++) covariance.data[at * (width + 1)] += SHRINKAGE;
  return inverseCholesky(covariance);
}

/** The lower triangular W for which W A Wᵀ is the identity: Gram-Schmidt on the axes, in the product that A defines. */
function inverseCholesky(a: Matrix): Matrix {
  const [inverse, images] = [zeros(a.rows, a.cols), zeros(a.rows, a.cols)];
  for (let axis = 0; axis < a.rows; axis++) {
    const [row, image] = [rowOf(inverse, axis), rowOf(images, axis)];
    row[axis] = 1;
    image.set(rowOf(a, axis));
    for (let earlier = 0; earlier < axis; earlier++) {
      const overlap = images.data[earlier * a.cols + axis];
      addScaled(row, rowOf(inverse, earlier), -overlap);
      addScaled(image, rowOf(images, earlier), -overlap);
    }
    const length = Math.sqrt(image[axis]);
    for (const vector of [row, image]) vector.set(vector.map((value) => value / length));
  }
  return inverse;
}

export function whitened(whitening: Matrix, vector: Float32Array): Float32Array {
  return vector.map((_, row) => dot(rowOf(whitening, row).subarray(0, row + 1), vector));
}
