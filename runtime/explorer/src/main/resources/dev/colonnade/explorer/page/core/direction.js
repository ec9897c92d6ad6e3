/** @type {Map<string, Point>} */
export const ARROWS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

/**
 * The point that an arrow key leads to: the nearest one ahead, where a step aside counts double.
 * @template {Point} P
 * @param {Iterable<P>} points
 * @param {Point} from
 * @param {Point} direction
 */
export function nextInDirection(points, from, direction) {
  /** @type {P | undefined} */
  let best;
  let least = Infinity;
  for (const point of points) {
    const [dx, dy] = [point.x - from.x, point.y - from.y];
    const ahead = dx * direction.x + dy * direction.y;
    const cost = ahead + 2 * Math.abs(dx * direction.y + dy * direction.x);
    if (ahead > 0 && cost < least) [best, least] = [point, cost];
  }
  return best;
}
