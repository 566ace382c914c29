import { h, page, report } from "./dom.js";
import { json, logIn } from "./api.js";
import { queryPage } from "./query.js";
import { profilePage, profilesPage } from "./profiles.js";
import { pluginPage, storagePage } from "./storage.js";
import { optionsPage } from "./options.js";
import { drillbitsPage, logsPage, metricsPage, threadsPage } from "./server.js";

const PAGES = {
  query: ["Query", queryPage],
  profiles: ["Profiles", (id) => (id ? profilePage(id) : profilesPage())],
  drillbits: ["Drillbits", drillbitsPage],
  storage: ["Storage", (name) => (name ? pluginPage(name) : storagePage())],
  options: ["Options", optionsPage],
  status: ["Metrics", metricsPage],
  threads: ["Threads", threadsPage],
  logs: ["Logs", logsPage],
};

const main = document.querySelector("main");

async function show() {
  const path = location.pathname;
  const [, first, part] = path.split("/");
  const current = Object.hasOwn(PAGES, first) ? first : "query";
  const link = ([name, [title]]) => h("a", { href: `/${name}`, "aria-current": name === current && "page" }, title);
  document.querySelector("nav").replaceChildren(...Object.entries(PAGES).map(link));
  const [title, make] = PAGES[current];
  document.title = `${title} · Auger`;
  let content;
  try {
    await ensureSession();
    content = await make(part && decodeURIComponent(part));
  } catch (error) {
    content =
      error.status === 401 ? loginForm(error.message) : page(title, h("pre", { class: "error" }, error.message));
  }
  if (path === location.pathname) {
    main.replaceChildren(content);
    content.querySelector("[autofocus]")?.focus();
  }
}

async function ensureSession() {
  const session = await json("/session.json");
  if (!session.lasts) await logIn("", "");
  document.querySelector("#user").textContent = session.user;
}

function loginForm(reason) {
  const user = h("input", { placeholder: "User", "aria-label": "User", autocomplete: "username", autofocus: true });
  const password = h("input", { type: "password", placeholder: "Password", "aria-label": "Password" });
  const outcome = h("div", { class: "muted", role: "status" }, reason);
  const onsubmit = (event) => {
    event.preventDefault();
    report(outcome, async () => {
      if (!(await logIn(user.value, password.value))) throw new Error("The user or the password is wrong.");
      await show();
    });
  };
  const button = h("button", { class: "primary" }, "Log in");
  return h("form", { class: "panel login", onsubmit }, h("h1", {}, "Log in"), user, password, button, outcome);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='/']");
  if (link && !link.download && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    history.pushState(null, "", link.href);
    show();
  }
});
window.addEventListener("popstate", show);

const root = document.documentElement.style;
root.colorScheme = localStorage.theme ?? "";
document.querySelector("#theme").addEventListener("click", () => {
  const isDark = root.colorScheme ? root.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.colorScheme = localStorage.theme = isDark ? "light" : "dark";
});
show();
