import { changed, onChange } from "./core/changes.js";
import { redirect, route } from "./core/route.js";
import { connect, session } from "./core/session.js";
import { showConnection } from "./shell/connection.js";
import { header } from "./shell/header.js";
import { notices } from "./shell/notices.js";
import { listenForShortcuts } from "./shell/shortcuts.js";
import { timeline } from "./shell/timeline.js";
import { VIEWS, workspace } from "./shell/workspace.js";
import { byId } from "./ui/dom.js";
import { followRoute } from "./ui/watched.js";

const bottom = [notices(), timeline()];
const parts = [header(), workspace(), ...bottom];
byId("bottom").append(...bottom.map((part) => part.node));

onChange(() => {
  const { status } = session;
  showConnection();
  if (!status) return;
  if (!VIEWS.has(route.view)) redirect({ view: status.mode === "saves" ? "compare" : "overview" });
  followRoute();
  for (const part of parts) part.update(status);
});

listenForShortcuts();
if (route.token) connect();
changed();
