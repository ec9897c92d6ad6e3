import { ARROWS, nextInDirection } from "../../core/direction.js";
import { real } from "../../core/format.js";
import { navigate, route } from "../../core/route.js";
import { iconButton } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { colouring } from "./colours.js";
import { paint } from "./paint.js";
import { viewport } from "./viewport.js";

/** @import { Dot } from "./paint.js" */
/** @typedef {{q: string, x: string, y: string, colour: string}} Subject */

const REACH_PX = 14;
const ZOOM_STEP = 1.6;

/** The dots, and what the pointer and the keys do with them. */
export function scatter() {
  const canvas = h("canvas", {
    id: "map-canvas",
    tabindex: 0,
    role: "application",
    "aria-label": "Map. Arrow keys move between entities, Enter opens one, and plus and minus zoom.",
  });
  const tip = h("div", { id: "map-tip", class: "tip", hidden: true });
  const spoken = h("div", { class: "unseen", role: "status" });
  const view = viewport(canvas, redraw);
  const colours = colouring();
  /** @type {{plot: Api.Plot, subject: Subject} | null} */
  let shown = null;
  /** @type {Dot[]} */
  let dots = [];
  /** @type {d3.Quadtree<Dot> | null} built when the pointer first needs it */
  let tree = null;
  /** The tip follows an entity as it moves, so a click opens the one that the user saw. */
  let pointedId = "";
  let frame = 0;

  const pointed = () => dots.find((dot) => dot.id === pointedId);

  function redraw() {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      if (shown && canvas.clientHeight) draw(shown.plot, shown.subject);
    });
  }

  /**
   * @param {Api.Plot} plot
   * @param {Subject} subject
   */
  function draw(plot, subject) {
    const square = subject.x.endsWith(".x") && subject.y === `${subject.x.slice(0, -1)}y`;
    const { x, y } = view.scales({ flip: route.flip !== "", square });
    const colourOf = colours.scale(plot, subject.colour);
    dots = plot.ids
      .map((id, index) => ({
        id,
        index,
        x: x(plot.x[index] ?? NaN),
        y: y(plot.y[index] ?? NaN),
        colour: colourOf(plot.colour?.[index] ?? null),
      }))
      .filter((dot) => Number.isFinite(dot.x + dot.y));
    tree = null;
    const dot = pointed();
    paint(canvas, dots, { open: dots.find(({ id }) => id === route.entity), pointed: dot });
    tip.hidden = !dot;
    if (!dot) return;
    tip.replaceChildren(h("strong", {}, dot.id), h("dl", {}, ...describe(plot, subject, dot.index)));
    const left = dot.x + 16 + tip.offsetWidth > canvas.clientWidth ? dot.x - 16 - tip.offsetWidth : dot.x + 16;
    const top = Math.min(dot.y + 12, canvas.clientHeight - tip.offsetHeight);
    tip.style.translate = `${Math.max(0, left)}px ${Math.max(0, top)}px`;
  }

  /**
   * @param {Point} place
   * @param {number} [reach]
   */
  function nearest({ x, y }, reach) {
    tree ??= d3.quadtree(
      dots,
      (dot) => dot.x,
      (dot) => dot.y,
    );
    return tree.find(x, y, reach);
  }

  /** @param {Dot | undefined} dot */
  function pointAt(dot) {
    if (pointedId === (dot?.id ?? "")) return;
    pointedId = dot?.id ?? "";
    canvas.classList.toggle("pointing", dot !== undefined);
    redraw();
  }

  /** @param {Point} direction */
  function move(direction) {
    const from = pointed();
    const middle = { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
    const to = from
      ? nextInDirection(dots, from, direction)
      : (dots.find(({ id }) => id === route.entity) ?? nearest(middle));
    if (!to) return;
    pointAt(to);
    view.reveal(to);
    setText(spoken, `Entity ${to.id}`);
  }

  function fit() {
    view.reset();
    colours.reset();
    if (shown) view.include(shown.plot);
  }

  canvas.addEventListener("pointermove", (event) => pointAt(nearest({ x: event.offsetX, y: event.offsetY }, REACH_PX)));
  canvas.addEventListener("pointerleave", () => pointAt(undefined));
  canvas.addEventListener("blur", () => pointAt(undefined));
  canvas.addEventListener("click", (event) => {
    const dot = pointed() ?? nearest({ x: event.offsetX, y: event.offsetY }, REACH_PX);
    if (dot) navigate({ entity: dot.id });
  });
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = ARROWS.get(event.key);
    if (direction) move(direction);
    else if (event.key === "Enter" && pointed()) navigate({ entity: pointedId });
    else if (event.key === "+" || event.key === "=") view.zoomBy(ZOOM_STEP, pointed());
    else if (event.key === "-") view.zoomBy(1 / ZOOM_STEP, pointed());
    else return;
    event.preventDefault();
  });
  new ResizeObserver(redraw).observe(canvas);

  const zooming = h(
    "div",
    { class: "zooming" },
    iconButton("plus", "Zoom in", () => view.zoomBy(ZOOM_STEP)),
    iconButton("minus", "Zoom out", () => view.zoomBy(1 / ZOOM_STEP)),
    iconButton("fit", "Fit all", fit),
  );
  return {
    node: h("div", { class: "plot" }, view.node, canvas, zooming, tip, spoken),
    legend: colours.node,
    redraw,
    /**
     * @param {Api.Plot} plot
     * @param {Subject} subject
     */
    show(plot, subject) {
      const old = shown?.subject;
      shown = { plot, subject };
      if (old?.q !== subject.q || old.x !== subject.x || old.y !== subject.y) fit();
      else if (old.colour !== subject.colour) colours.reset();
      view.include(plot);
      redraw();
    },
  };
}

/**
 * @param {Api.Plot} plot
 * @param {Subject} subject
 * @param {number} index
 */
function describe(plot, subject, index) {
  /** @param {number | null | undefined} value */
  const text = (value) =>
    typeof value !== "number" ? "no value" : Number.isInteger(value) ? String(value) : real(String(value));
  const colour = plot.colour?.[index];
  const values = new Map([
    [subject.x, text(plot.x[index])],
    [subject.y, text(plot.y[index])],
  ]);
  if (subject.colour) values.set(subject.colour, plot.categories?.[colour ?? -1] ?? text(colour));
  return [...values].flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]);
}
