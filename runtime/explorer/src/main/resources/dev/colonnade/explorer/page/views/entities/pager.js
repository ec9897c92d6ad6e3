import { count } from "../../core/format.js";
import { wholeNumber } from "../../core/fragment.js";
import { navigate, redirect, route } from "../../core/route.js";
import { iconButton, labelled, offerValue, option, setEnabled } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";

const SIZES = [25, 50, 100, 200];
const LAST_PAGE = 10_000_000;

const pageNumber = () => wholeNumber(route.page, 1, 1, LAST_PAGE);
const pageSize = () => SIZES.find((size) => String(size) === route.size) ?? 50;

/** The rows that the URL asks for. */
export function pageRange() {
  return { offset: (pageNumber() - 1) * pageSize(), limit: pageSize() };
}

export function pager() {
  let pages = 1;

  /** @param {number} page */
  const go = (page) => navigate({ page: page > 1 ? String(Math.min(page, pages)) : "" });
  const first = iconButton("first", "First page", () => go(1), { id: "page-first" });
  const previous = iconButton("previous", "Previous page", () => go(pageNumber() - 1), { id: "page-previous" });
  const next = iconButton("next", "Next page", () => go(pageNumber() + 1), { id: "page-next" });
  const last = iconButton("last", "Last page", () => go(pages), { id: "page-last" });
  const jump = h("input", { id: "page-number", inputmode: "numeric", autocomplete: "off" });
  const size = h("select", { id: "page-size" }, ...SIZES.map((rows) => option(String(rows))));
  const range = h("span", { id: "page-range", class: "muted" });
  const total = h("span", { id: "page-count", class: "muted" });

  jump.addEventListener("change", () => {
    go(wholeNumber(jump.value.replaceAll(",", "").trim(), pageNumber(), 1, pages));
    jump.value = String(pageNumber());
  });
  size.addEventListener("change", () => navigate({ size: size.value, page: "" }));

  const steps = h(
    "nav",
    { class: "row", "aria-label": "Pages" },
    first,
    previous,
    labelled("Page", jump),
    total,
    next,
    last,
  );
  return {
    node: h("footer", { class: "pager" }, range, labelled("Rows", size), steps),
    /** @param {Api.Entities} answer */
    show({ total: rows, offset, rows: { length } }) {
      pages = Math.max(1, Math.ceil(rows / pageSize()));
      if (pageNumber() > pages) redirect({ page: String(pages) });
      for (const back of [first, previous]) setEnabled(back, pageNumber() > 1);
      for (const on of [next, last]) setEnabled(on, pageNumber() < pages);
      offerValue(jump, String(pageNumber()));
      offerValue(size, String(pageSize()));
      setText(total, `of ${count(pages)}`);
      setText(range, length ? `${count(offset + 1)}–${count(offset + length)} of ${count(rows)}` : "");
    },
  };
}
