import { changed } from "../../core/changes.js";
import { Feed } from "../../core/feed.js";
import { route } from "../../core/route.js";
import { emptyState, errorLine } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { h, setMessage } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { entityLink } from "../../ui/links.js";
import { seek } from "../../ui/transport.js";
import { followServer, loadWatch, watch } from "../../ui/watched.js";
import { changeList } from "./change-list.js";
import { chart } from "./chart.js";
import { traceStepper } from "./trace.js";

const SEARCH_REFRESH_MS = 200;

/**
 * One field, or one entity's life: its chart, what changed it, and a tick system by system.
 * @returns {View}
 */
export function watchView() {
  const graph = chart();
  const trace = traceStepper();
  const changes = changeList((change) => {
    trace.stopAt(change);
    seek(change.moment);
  });
  const title = h("h2", { id: "watch-subject" }, "Loading…");
  const stop = button({ id: "stop-watching" }, () => watch("", ""), "Stop watching");
  const error = errorLine();
  const top = h("section", { class: "card" }, h("header", {}, title, graph.reading, stop), graph.node);
  const content = h("div", { class: "watch", hidden: true }, top, changes.node, trace.node);
  const empty = emptyState(
    "Nothing is watched",
    "Open an entity, or find a resource in the overview, and press ",
    icon("watch"),
    " beside a field. You can then chart it, and ask which system changed it.",
  );
  empty.hidden = true;
  let subject = "";
  let searching = false;

  const feed = new Feed({
    load: loadWatch,
    show(answer) {
      const { entity, field } = answer;
      const next = entity || field ? `${entity ?? ""} ${field ?? ""}` : "";
      if (next !== subject) {
        title.replaceChildren(field ?? "The life", ...(entity ? [" of ", entityLink(entity)] : []));
        trace.reset();
      }
      subject = next;
      searching = answer.search?.state === "running";
      error.hidden = true;
      empty.hidden = subject !== "";
      content.hidden = !subject;
      graph.node.hidden = !answer.numeric;
      graph.show((answer.numeric ? answer.series : null) ?? { moments: [], values: [] });
      if (answer.search) changes.show(answer.search);
      if (route.view === "watch") followServer(answer);
      changed();
    },
    fail: (refusal) => setMessage(error, refusal.message),
  });

  return {
    node: h("div", { class: "view fill" }, error, empty, content),
    update(status) {
      feed.sync([route.watch, route.field], searching ? SEARCH_REFRESH_MS : undefined);
      graph.update(status);
      changes.update(status);
      if (subject === `${route.watch} ${route.field}`) trace.update(status, subject, searching);
    },
  };
}
