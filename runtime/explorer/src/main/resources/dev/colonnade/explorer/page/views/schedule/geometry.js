// From the cells of the layout to pixels.

/** @import { Cell } from "./layout.js" */

export const NODE = { width: 214, height: 54 };
const GAP = { x: 24, y: 28 };

/** Edges that share a gap between two columns are spread over this many lanes. */
const LANES = 4;
const LANE_PX = 4;

/** @param {number} width */
export function columnsIn(width) {
  return Math.max(1, Math.floor(width / (NODE.width + GAP.x)));
}

/**
 * @param {number} columns
 * @param {number} rows
 */
export function sizeOf(columns, rows) {
  return { width: columns * (NODE.width + GAP.x), height: Math.max(0, rows * (NODE.height + GAP.y) - GAP.y) };
}

/**
 * The top left corner of a node.
 * @param {Cell} cell
 */
export function cornerOf({ row, column }) {
  return { x: GAP.x / 2 + column * (NODE.width + GAP.x), y: row * (NODE.height + GAP.y) };
}

/**
 * An edge's SVG path. It bends only between rows, and passes other nodes in the gap beside its source's column.
 * @param {Cell} from
 * @param {Cell} to
 * @param {boolean} blocked
 */
export function edgePath(from, to, blocked) {
  const [source, target] = [cornerOf(from), cornerOf(to)];
  const start = { x: source.x + NODE.width / 2, y: source.y + NODE.height };
  const end = { x: target.x + NODE.width / 2, y: target.y };
  if (to.row === from.row + 1) return curve(start, end);
  const side = to.column < from.column ? -1 : 1;
  const lane = ((from.row % LANES) - (LANES - 1) / 2) * LANE_PX;
  const x = blocked ? start.x + (side * (NODE.width + GAP.x)) / 2 + lane : start.x;
  return curve(start, { x, y: start.y + GAP.y }) + curve({ x, y: end.y - GAP.y }, end).replace("M", "L");
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function curve(from, to) {
  return d3.linkVertical()({ source: [from.x, from.y], target: [to.x, to.y] }) ?? "";
}
