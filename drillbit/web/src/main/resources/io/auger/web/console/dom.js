// Builds elements. Children that are strings become text, so no value can become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const page = (title, ...children) => h("div", { class: "page" }, h("h1", {}, title), children);

export const badge = (state) => h("span", { class: `badge ${state.toLowerCase()}` }, state.toLowerCase());

export const tile = (label, value) =>
  h("div", { class: "panel" }, h("strong", {}, value), h("span", { class: "muted" }, label));

/** Columns are an object from each title to what gives an item's cell. */
export function table(items, columns, ifEmpty) {
  const row = (item) =>
    h(
      "tr",
      {},
      Object.values(columns).map((cell) => h("td", {}, cell(item))),
    );
  const head = h(
    "tr",
    {},
    Object.keys(columns).map((title) => h("th", {}, title)),
  );
  return items.length === 0
    ? h("div", { class: "panel empty" }, ifEmpty)
    : h("div", { class: "panel" }, h("table", {}, h("thead", {}, head), h("tbody", {}, items.map(row))));
}

/** Shows what `make` gives, and again every two seconds for as long as it is on the page and `goesOn`. */
export async function live(make, goesOn = () => true) {
  let shown = await make();
  const timer = setInterval(async () => {
    if (!shown.isConnected || !goesOn()) return clearInterval(timer);
    if (shown.contains(document.activeElement)) return;
    const fresh = await make();
    shown.replaceWith(fresh);
    shown = fresh;
  }, 2000);
  return shown;
}

/** Does something, and tells in an element how it went. */
export async function report(outcome, work) {
  try {
    outcome.replaceChildren(h("span", { class: "muted" }, await work()));
  } catch (error) {
    outcome.replaceChildren(h("pre", { class: "error" }, error.message));
  }
}
