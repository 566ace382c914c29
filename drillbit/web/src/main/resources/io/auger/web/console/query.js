import { h, report } from "./dom.js";
import { browse, call, events } from "./api.js";
import { count, duration } from "./format.js";
import { Editor } from "./editor.js";
import { catalogTree } from "./tree.js";
import { grid } from "./grid.js";
import { chart } from "./chart.js";

const MAX_ROWS = 100_000;
const KEPT_QUERIES = 100;
const MAX_KEPT_LENGTH = 20_000;
const FIRST_QUERY = "SELECT education_level, AVG(salary) AS salary\nFROM cp.`employee.json`\nGROUP BY education_level";

let workbench;

/** It is made once, so that a look at another page loses nothing. */
export const queryPage = () => (workbench ??= build());

const pastQueries = () => JSON.parse(localStorage.queries ?? "[]");

function build() {
  const editor = new Editor(run);
  const runButton = h("button", { id: "run", class: "primary", title: "Ctrl+Enter", onclick: run }, "Run");
  const cancelButton = h(
    "button",
    { id: "cancel", disabled: true, onclick: () => call(`/profiles/cancel/${queryId}`) },
    "Cancel",
  );
  const downloadButton = h(
    "button",
    { id: "download", disabled: true, title: "Runs the query again, for all of its rows", onclick: download },
    "Download CSV",
  );
  const progress = h("progress", { hidden: true, "aria-label": "Progress" });
  const status = h("div", { id: "status", class: "grow", role: "status" });
  const profileLink = h("a", { hidden: true }, "Profile");
  const panel = h("div", { role: "tabpanel" });
  const views = {
    Rows: () =>
      result
        ? grid(result)
        : [h("div", { class: "empty" }, "Press Ctrl+Enter to run a query, or ▶ beside a file to look at it.")],
    Chart: () => [chart(result ?? { columns: [], rows: [] })],
    History: () => [
      h(
        "div",
        { class: "history" },
        pastQueries().map((sql) => h("button", { class: "quiet cut", onclick: () => (editor.text = sql) }, sql)),
      ),
    ],
  };
  const tabs = Object.keys(views).map((name) => h("button", { role: "tab", onclick: () => show(name) }, name));
  let result, queryId, shown;

  function show(name) {
    shown = name;
    tabs.forEach((tab) => tab.setAttribute("aria-selected", tab.textContent === name));
    panel.replaceChildren(...views[name]());
  }

  async function run() {
    if (runButton.disabled) return;
    const sql = editor.takeStatement();
    if (sql.length < MAX_KEPT_LENGTH)
      localStorage.queries = JSON.stringify([...new Set([sql, ...pastQueries()])].slice(0, KEPT_QUERIES));
    setRunning(true);
    await report(status, () => fetchRows(sql));
    setRunning(false);
    show(shown === "Chart" ? shown : "Rows");
  }

  function setRunning(isRunning) {
    runButton.disabled = isRunning;
    cancelButton.disabled = true;
    progress.hidden = !isRunning;
    downloadButton.disabled = isRunning || !/^\W*(select|with|values|show|describe)\b/i.test(result?.sql ?? "");
    if (isRunning) result = null;
  }

  async function fetchRows(sql) {
    const began = performance.now();
    const gathered = { sql, rows: [] };
    for await (const event of events({ query: sql, autoLimit: MAX_ROWS + 1 })) {
      if (event.error) {
        editor.markError(event.error);
        throw new Error(event.error);
      } else if (event.queryId) {
        queryId = event.queryId;
        Object.assign(profileLink, { href: `/profiles/${queryId}`, hidden: false });
        cancelButton.disabled = false;
        progress.value = event.progress;
      } else if (event.columns) {
        gathered.columns = event.columns;
        editor.learn(event.columns.map((column) => column.name).filter((name) => /^\w+$/.test(name)));
      } else if (event.rows) {
        gathered.rows.push(...event.rows);
      } else {
        result = gathered;
      }
      status.replaceChildren(h("span", { class: "muted" }, `Running for ${duration(performance.now() - began)}`));
    }
    const isCut = gathered.rows.splice(MAX_ROWS).length > 0;
    const rows = `${isCut ? "The first " : ""}${count(gathered.rows.length)} ${gathered.rows.length === 1 ? "row" : "rows"}`;
    return `${rows} in ${duration(performance.now() - began)}`;
  }

  function download() {
    report(status, async () => {
      const href = URL.createObjectURL(await (await call("/query.csv", { body: { query: result.sql } })).blob());
      h("a", { href, download: "result.csv" }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      return "Downloaded result.csv";
    });
  }

  const tree = catalogTree({
    onNames: (names) => editor.learn(names),
    onPick: (name) => editor.insert(name),
    onPeek: (table) => {
      editor.text = `SELECT * FROM ${table} LIMIT 1000`;
      run();
    },
  });
  browse("SELECT DISTINCT name FROM sys.functions WHERE NOT internal ORDER BY 1").then((rows) =>
    editor.learn(rows.map((row) => row.name)),
  );
  editor.text = pastQueries()[0] ?? FIRST_QUERY;
  show("Rows");
  const controls = h("div", { class: "bar" }, runButton, cancelButton, progress, status, profileLink, downloadButton);
  const results = h("div", { class: "results panel" }, h("div", { role: "tablist" }, tabs), panel);
  return h(
    "div",
    { class: "workbench" },
    h("aside", { "aria-label": "Data" }, tree),
    h("section", {}, editor.element, controls, results),
  );
}
