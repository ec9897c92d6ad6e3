import { themed } from "../../ui/theme.js";

/** @typedef {Point & {id: string, index: number, colour: string}} Dot a place on the canvas */

/** Above this many, dots are squares, which are far cheaper to fill and too small to tell from discs. */
const MOST_DISCS = 6000;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Dot[]} dots
 * @param {{open: Point | undefined, pointed: Point | undefined}} rings
 */
export function paint(canvas, dots, { open, pointed }) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext("2d");
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);

  const visible = dots.filter(({ x, y }) => x >= 0 && y >= 0 && x <= width && y <= height);
  const radius = Math.max(1.2, Math.min(5, 140 / Math.sqrt(visible.length)));
  const none = themed("no-value");
  // Dots with no value go underneath, and the rarest colours on top.
  const batches = d3.sort(
    d3.group(visible, (dot) => dot.colour),
    ([colour, batch]) => (colour === none ? -Infinity : -batch.length),
  );
  for (const [colour, batch] of batches) {
    context.fillStyle = colour;
    for (const dot of batch) {
      if (visible.length > MOST_DISCS) {
        context.fillRect(dot.x - radius, dot.y - radius, 2 * radius, 2 * radius);
      } else {
        circle(context, dot, radius);
        context.fill();
      }
    }
  }
  if (pointed) ring(context, pointed, radius + 4, themed("text"));
  if (open) ring(context, open, radius + 7, themed("ring"));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} centre
 * @param {number} radius
 */
function circle(context, { x, y }, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} centre
 * @param {number} radius
 * @param {string} colour
 */
function ring(context, centre, radius, colour) {
  circle(context, centre, radius);
  // A halo sets the ring off from a crowd.
  context.lineWidth = 6;
  context.strokeStyle = themed("surface");
  context.stroke();
  context.lineWidth = 2.5;
  context.strokeStyle = colour;
  context.stroke();
}
