// Plugins, their schemas, files and tables, and the columns of those. Each branch is asked for when it is first opened.
import { h } from "./dom.js";
import { browse, quoted } from "./api.js";
import { bytes } from "./format.js";

const plain = (name) => (/^[a-z_]\w*$/i.test(name) ? name : quoted(name));

/** `onNames` hears of names to complete, `onPick` of a chosen column, and `onPeek` of a table to look at. */
export function catalogTree({ onNames, onPick, onPeek }) {
  function list(load) {
    const items = h("ul", { class: "branches" }, h("li", { class: "muted" }, "Loading…"));
    load().then(
      (branches) => items.replaceChildren(...(branches.length ? branches : [h("li", { class: "muted" }, "Empty")])),
      (error) => items.replaceChildren(h("li", { class: "error" }, error.message)),
    );
    return items;
  }

  function branch(label, load, { table, note } = {}) {
    let children;
    const onclick = () => {
      const opens = toggle.getAttribute("aria-expanded") === "false";
      toggle.setAttribute("aria-expanded", opens);
      if (opens) item.append((children = list(load)));
      else children.remove();
    };
    const toggle = h("button", { class: "grow", "aria-expanded": "false", title: label, onclick }, label);
    const peek =
      table && h("button", { class: "peek", "aria-label": `Query ${label}`, onclick: () => onPeek(table) }, "▶");
    const item = h("li", {}, h("div", { class: "twig" }, toggle, note && h("small", {}, note), peek));
    return item;
  }

  async function columnsOf(table) {
    const columns = await browse(`DESCRIBE ${table}`);
    onNames(columns.map((column) => plain(column.COLUMN_NAME)));
    return columns.map(({ COLUMN_NAME: name, DATA_TYPE: type }) => {
      const button = h("button", { class: "grow", title: name, onclick: () => onPick(plain(name)) }, name);
      return h("li", { class: "twig" }, button, h("small", {}, type.replace("CHARACTER VARYING", "VARCHAR")));
    });
  }

  async function filesOf(schema, folder) {
    const files = await browse(`SHOW FILES IN ${schema}${folder && "." + quoted(folder)}`);
    return files.map(({ name, isDirectory, length }) => {
      const path = folder + name.replace(/\.view\.drill$/, "");
      const table = `${schema}.${quoted(path)}`;
      return isDirectory
        ? branch(`${name}/`, () => filesOf(schema, `${path}/`), { table })
        : branch(name, () => columnsOf(table), { table, note: bytes(length) });
    });
  }

  async function tablesOf(schema) {
    const names = (await browse(`SHOW TABLES IN ${schema}`)).map((row) => row.TABLE_NAME);
    onNames(names.map(plain));
    return names.map((name) => {
      const table = `${schema}.${quoted(name)}`;
      return branch(name, () => columnsOf(table), { table });
    });
  }

  return list(async () => {
    const schemas = await browse("SELECT SCHEMA_NAME, TYPE FROM INFORMATION_SCHEMA.SCHEMATA ORDER BY 1");
    onNames(schemas.map((schema) => schema.SCHEMA_NAME));
    return schemas.map(({ SCHEMA_NAME: name, TYPE: type }) => {
      const schema = name
        .split(/\.(.*)/, 2)
        .map(plain)
        .join(".");
      return branch(name, () => (type === "file" ? filesOf(schema, "") : tablesOf(schema)), { note: type });
    });
  });
}
