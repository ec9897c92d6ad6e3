import { count } from "../../core/format.js";
import { h, setText } from "../../ui/dom.js";
import { isDark, themed } from "../../ui/theme.js";
import { seek } from "../../ui/transport.js";

/** The watched number over time. A line marks the shown moment, and a click shows another. */
export function chart() {
  const node = h("div", { id: "chart", role: "img", "aria-label": "The watched value over time" });
  const reading = h("span", { id: "chart-reading", class: "muted push" });
  const marker = h("div", { class: "chart-marker" });
  /** @type {uPlot | null} */
  let plot = null;
  /** @type {Api.Series} */
  let series = { moments: [], values: [] };
  let moment = 0;
  let dark = isDark();

  const size = () => ({ width: node.clientWidth, height: node.clientHeight });

  function annotate() {
    if (!plot) return;
    const left = plot.valToPos(moment, "x");
    marker.hidden = !(left >= -1 && left <= plot.over.clientWidth + 1);
    marker.style.left = `${left}px`;
    const index = plot.cursor.idx ?? series.moments.indexOf(moment);
    const at = series.moments[index];
    // Seven digits are all that a float has.
    const value = series.values[index] ?? null;
    const text = value === null ? "no value" : Number.isSafeInteger(value) ? String(value) : d3.format(".7~g")(value);
    setText(reading, at === undefined ? "" : `${text} at ${count(at)}`);
  }

  function create() {
    plot?.destroy();
    dark = isDark();
    const line = { stroke: themed("line"), width: 1 };
    const axis = { stroke: themed("muted"), font: `11px ${themed("sans")}`, grid: line, ticks: { show: false } };
    /** @type {uPlot.Options} */
    const options = {
      ...size(),
      padding: [14, 28, 0, 0],
      pxAlign: false,
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false } },
      scales: { x: { time: false } },
      axes: [
        {
          ...axis,
          size: 30,
          space: 90,
          incrs: d3.range(12).flatMap((power) => [1, 2, 5].map((it) => it * 10 ** power)),
        },
        { ...axis, size: 64, values: (_, ticks) => tickLabels(ticks) },
      ],
      series: [{}, { stroke: themed("accent"), width: 1.75, points: { size: 5, fill: themed("accent") } }],
      hooks: { draw: [annotate], setCursor: [annotate] },
    };
    const created = new uPlot(options, [series.moments, series.values], node);
    created.over.append(marker);
    created.over.addEventListener("click", (event) => {
      const x = event.clientX - created.over.getBoundingClientRect().left;
      if (series.moments.length) seek(Math.round(created.posToVal(x, "x")));
    });
    plot = created;
  }

  new ResizeObserver(() => {
    if (!node.clientWidth) return;
    if (plot) plot.setSize(size());
    else create();
  }).observe(node);

  return {
    node,
    reading,
    /** @param {Api.Series} next */
    show(next) {
      series = next;
      plot?.setData([series.moments, series.values]);
    },
    /** @param {Api.Status} status */
    update(status) {
      // While the game plays, the status and the series are never of quite the same tick.
      moment = status.playing && !status.past ? (series.moments.at(-1) ?? 0) : status.moment;
      if (plot && dark !== isDark()) create();
      annotate();
    },
  };
}

/**
 * Large numbers get a suffix, to fit in the margin.
 * @param {number[]} ticks
 */
function tickLabels(ticks) {
  const [low, high] = [ticks[0] ?? 0, ticks.at(-1) ?? 0];
  return ticks.map(d3.tickFormat(low, high, ticks.length, Math.max(-low, high) >= 1e6 ? "~s" : ",~f"));
}
