import { ARROWS, nextInDirection } from "../../core/direction.js";
import { plural } from "../../core/format.js";
import { route } from "../../core/route.js";
import { card } from "../../ui/blocks.js";
import { h, setAttributes, setText, svg } from "../../ui/dom.js";
import { columnsIn, cornerOf, edgePath, sizeOf } from "./geometry.js";
import { layOut } from "./layout.js";
import { systemNode } from "./system-node.js";

/** @import { Edge } from "./layout.js" */

/**
 * One phase as a graph. Its systems and edges are fixed, and only their figures change.
 * @param {Api.Phase} phase
 * @param {() => number} slowest
 * @param {() => string[]} path the chain of systems to highlight
 */
export function phaseGraph({ name, systems }, slowest, path) {
  const nodes = systems.map((system) => ({ ...systemNode(system.name, slowest), x: 0, y: 0 }));
  const wires = svg("svg", { class: "edges", "aria-hidden": true });
  const graph = h(
    "div",
    { class: "graph", role: "group", "aria-label": `Systems of ${name}` },
    wires,
    ...nodes.map((it) => it.node),
  );
  const frame = h("div", { class: "graph-frame" }, graph);
  const totals = h("span", { class: "muted push" });
  /** @type {Edge[]} */
  let edges = [];
  /** @type {Map<Edge, SVGGElement>} */
  const drawn = new Map();
  /** @type {ReturnType<typeof layOut>["cells"]} */
  let cells = new Map();
  let columns = 0;
  let hovered = "";

  function place() {
    if (!frame.clientWidth || columnsIn(frame.clientWidth) === columns) return;
    columns = columnsIn(frame.clientWidth);
    const layout = layOut(systems, columns);
    ({ cells, edges } = layout);
    for (const it of nodes) {
      Object.assign(it, cornerOf(cells.get(it.name) ?? { row: 0, column: 0 }));
      it.node.style.translate = `${it.x}px ${it.y}px`;
    }
    const { width, height } = sizeOf(layout.columns, layout.rows);
    graph.style.width = `${width}px`;
    graph.style.height = `${height}px`;
    drawn.clear();
    wires.replaceChildren();
    highlight();
  }

  /** @param {Edge} edge */
  function draw(edge) {
    const [from, to] = [cells.get(edge.from), cells.get(edge.to)];
    const d = from && to ? edgePath(from, to, edge.blocked) : "";
    const waits = systems.find((system) => system.name === edge.to)?.after ?? [];
    const causes = waits.filter(({ system }) => system === edge.from).map(({ cause }) => cause);
    const title = svg("title", {}, `${edge.to} runs after ${edge.from}: ${causes.join("; ")}`);
    const node = svg("g", {}, title, svg("path", { d, class: "reach" }), svg("path", { d }));
    drawn.set(edge, node);
    wires.append(node);
    return node;
  }

  /** Edges that others imply would bury the graph, so they are drawn only for the system in question. */
  function highlight() {
    const chain = path();
    const focus = hovered || (route.other ? "" : route.system);
    for (const edge of edges) {
      const [from, to] = [chain.indexOf(edge.from), chain.indexOf(edge.to)];
      const onPath = from >= 0 && to >= 0 && Math.abs(from - to) === 1;
      const near = edge.from === focus || edge.to === focus;
      const state = onPath ? "on-path" : near ? "near" : edge.implied ? "unused" : "";
      const node = drawn.get(edge) ?? (state === "unused" ? null : draw(edge));
      if (!node) continue;
      // What comes last is painted on top.
      if ((onPath || near) && !node.classList.contains(state)) wires.append(node);
      setAttributes(node, { class: `edge ${state} ${edge.implied ? "implied" : ""}` });
    }
    for (const it of nodes) {
      const selected = it.name === route.system || it.name === route.other;
      setAttributes(it.pick, { "aria-pressed": selected });
      it.node.classList.toggle("selected", selected);
      it.node.classList.toggle("on-path", chain.includes(it.name));
    }
  }

  /** @param {string} system */
  function hover(system) {
    hovered = system;
    highlight();
  }

  for (const it of nodes) {
    it.setTabStop(it === nodes[0]);
    it.node.addEventListener("pointerenter", () => hover(it.name));
    it.node.addEventListener("pointerleave", () => hover(""));
    it.node.addEventListener("focusin", () => nodes.forEach((other) => other.setTabStop(other === it)));
    it.node.addEventListener("keydown", (event) => {
      const direction = ARROWS.get(event.key);
      if (!direction || event.altKey || event.metaKey) return;
      event.preventDefault();
      const candidates = direction.x
        ? nodes.filter((other) => other.y === it.y)
        : nodes.filter((other) => other.y === nextRow(it.y, direction.y));
      nextInDirection(candidates, it, direction)?.pick.focus();
    });
  }

  /**
   * @param {number} y
   * @param {number} sign
   */
  function nextRow(y, sign) {
    return sign * Math.min(...nodes.map((it) => sign * it.y).filter((other) => other > sign * y));
  }

  // A frame later, since the layout changes the height of what is observed.
  new ResizeObserver(() => requestAnimationFrame(place)).observe(frame);

  return {
    node: card(name, [totals], frame),
    /** @param {Api.Phase} phase */
    update(phase) {
      phase.systems.forEach((system, index) => nodes[index]?.update(system));
      const measured = phase.systems.some((system) => system.nanos !== null);
      setText(totals, `${plural(systems.length, "system")}${measured ? "" : " · times appear when it next runs"}`);
      highlight();
    },
  };
}
