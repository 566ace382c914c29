// A result's rows. Only those in view are on the page, so their number does not matter.
import { h } from "./dom.js";

const ROW_HEIGHT = 26;
const HEADING_HEIGHT = 42;
const MAX_CELL_TEXT = 200;
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-15, 0],
  PageDown: [15, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

export function grid({ columns, rows }) {
  const widths = columns.map(({ name, type }, i) => {
    const lengths = rows.slice(0, 100).map((row) => (row[i] ?? "NULL").length);
    return `${Math.min(48, Math.max(name.length, Math.min(12, type.length), ...lengths)) + 4}ch`;
  });
  const numberWidth = `${String(rows.length).length + 4}ch`;
  let selected = null;

  const title = ({ name, type, isNumber }, i) =>
    h(
      "div",
      { role: "columnheader", class: isNumber && "number", title: type, style: { width: widths[i] } },
      name,
      h("small", {}, type),
    );
  const heading = h(
    "div",
    { role: "row", class: "heading" },
    h("div", { style: { width: numberWidth } }),
    columns.map(title),
  );
  const body = h("div", { style: { height: `${rows.length * ROW_HEIGHT}px` } });
  const view = h(
    "div",
    {
      class: "grid",
      role: "grid",
      tabindex: 0,
      "aria-label": "Rows",
      "aria-rowcount": rows.length,
      onscroll: paint,
      onkeydown,
    },
    heading,
    body,
  );
  const inspector = h("div", { class: "inspector", hidden: true });

  function cell(row, column) {
    const value = rows[row][column];
    const { isNumber, isNested } = columns[column];
    const attributes = {
      role: "gridcell",
      class: [isNumber && "number", value === null ? "muted" : isNested && "nested"].filter(Boolean).join(" "),
      style: { width: widths[column] },
      "aria-selected": selected?.row === row && selected.column === column && "true",
      onclick: () => select(row, column),
    };
    return h("div", attributes, (value ?? "NULL").slice(0, MAX_CELL_TEXT).replaceAll("\n", "↵"));
  }

  function paint() {
    const first = Math.floor(view.scrollTop / ROW_HEIGHT);
    const shown = rows.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT));
    const number = (row) => h("div", { class: "number muted", style: { width: numberWidth } }, row + 1);
    body.style.paddingTop = `${first * ROW_HEIGHT}px`;
    body.replaceChildren(
      ...shown.map((values, i) =>
        h(
          "div",
          { role: "row" },
          number(first + i),
          values.map((_, column) => cell(first + i, column)),
        ),
      ),
    );
  }

  function select(row, column) {
    selected = { row, column };
    const value = rows[row][column];
    inspector.hidden = value === null || !(columns[column].isNested || value.length > 48);
    inspector.replaceChildren(
      inspector.hidden ? "" : unfolded(columns[column].name, columns[column].isNested ? parsed(value) : value, true),
    );
    const top = row * ROW_HEIGHT;
    view.scrollTop = Math.max(Math.min(view.scrollTop, top), top + ROW_HEIGHT + HEADING_HEIGHT - view.clientHeight);
    paint();
    body.querySelector("[aria-selected]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function onkeydown(event) {
    const move = MOVES[event.key];
    if (move && rows.length > 0) {
      event.preventDefault();
      const { row, column } = selected ?? { row: -1, column: 0 };
      const within = (position, count) => Math.max(0, Math.min(count - 1, position));
      select(within(row + move[0], rows.length), within(column + move[1], columns.length));
    }
  }

  paint();
  return [view, inspector];
}

/** Numbers keep their digits. A column of any shape gives its text values without quotes. */
function parsed(text) {
  try {
    return JSON.parse(text, (key, value, context) => (typeof value === "number" && context ? context.source : value));
  } catch {
    return text;
  }
}

function unfolded(name, value, isOpen) {
  const label = h("span", { class: "muted" }, `${name}: `);
  if (value === null || typeof value !== "object") return h("pre", {}, label, String(value));
  const members = Object.entries(value);
  const summary = h("summary", {}, label, Array.isArray(value) ? `[${members.length}]` : `{${members.length}}`);
  return h(
    "details",
    { open: isOpen },
    summary,
    members.map(([key, member]) => unfolded(key, member, members.length < 5)),
  );
}
