import { svg } from "../../ui/dom.js";
import { equalUnits, steadyRange } from "./range.js";

/** @import { Range } from "./range.js" */

const DEEPEST_ZOOM = 10_000;

/**
 * The scales from values to the canvas, with their axes, zoom and pan.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} redraw
 */
export function viewport(canvas, redraw) {
  const xAxis = svg("g");
  const yAxis = svg("g");
  const target = d3.select(canvas);
  const zoom = /** @type {d3.ZoomBehavior<HTMLCanvasElement, unknown>} */ (d3.zoom());
  target.call(zoom.scaleExtent([0.25, DEEPEST_ZOOM]).clickDistance(4).on("zoom", redraw)).on("dblclick.zoom", null);
  /** @type {Range | null} */
  let xRange = null;
  /** @type {Range | null} */
  let yRange = null;

  return {
    node: svg("svg", { class: "axes", "aria-hidden": true }, xAxis, yAxis),
    reset() {
      xRange = yRange = null;
      zoom.transform(target, d3.zoomIdentity);
    },
    /**
     * @param {number} factor
     * @param {Point} [about]
     */
    zoomBy: (factor, about) => zoom.scaleBy(target, factor, about && [about.x, about.y]),
    /** @param {Point} point a place on the canvas, or beyond its edge */
    reveal({ x, y }) {
      if (x >= 0 && y >= 0 && x <= canvas.clientWidth && y <= canvas.clientHeight) return;
      zoom.translateTo(target, ...d3.zoomTransform(canvas).invert([x, y]));
    },
    /** @param {Api.Plot} plot */
    include(plot) {
      // Ranges that grew would move the place that the user has zoomed in on.
      if (xRange && d3.zoomTransform(canvas).k !== 1) return;
      xRange = steadyRange(xRange, plot.x);
      yRange = steadyRange(yRange, plot.y);
    },
    /**
     * Draws the axes.
     * @param {{flip: boolean, square: boolean}} options
     */
    scales({ flip, square }) {
      const { clientWidth: width, clientHeight: height } = canvas;
      /** @type {[Range, Range]} */
      const ranges = [xRange ?? [0, 1], yRange ?? [0, 1]];
      const [across, up] = square ? equalUnits(...ranges, width / height) : ranges;
      const transform = d3.zoomTransform(canvas);
      const x = transform.rescaleX(d3.scaleLinear(across, [0, width]));
      const y = transform.rescaleY(d3.scaleLinear(up, flip ? [0, height] : [height, 0]));
      d3.select(xAxis).call(
        d3
          .axisBottom(x)
          .ticks(width / 100, tickFormat(x))
          .tickSize(height)
          .tickPadding(8),
      );
      d3.select(yAxis).call(
        d3
          .axisLeft(y)
          .ticks(height / 70, tickFormat(y))
          .tickSize(-width)
          .tickPadding(8),
      );
      return { x, y };
    },
  };
}

/**
 * Large numbers get a suffix, to fit in the margin.
 * @param {d3.ScaleLinear<number, number>} scale
 */
function tickFormat(scale) {
  return scale.domain().some((end) => Math.abs(end) >= 1e6) ? "~s" : ",f";
}
