import { badge, h, page, report, table } from "./dom.js";
import { json } from "./api.js";

const NEW_PLUGIN = {
  type: "file",
  connection: "hdfs:///",
  workspaces: { root: { location: "/", writable: false } },
  enabled: true,
};

const pathOf = (name) => `/storage/${encodeURIComponent(name)}`;

export async function storagePage() {
  const outcome = h("div", { role: "status" });
  const toggle = ({ name, config }) =>
    report(outcome, async () => {
      await json(`${pathOf(name)}/enable/${!config.enabled}`, { method: "POST" });
      shown.replaceWith(await storagePage());
    });
  const columns = {
    Name: ({ name }) => h("a", { href: pathOf(name) }, name),
    Type: ({ config }) => config.type,
    Connection: ({ config }) => h("code", {}, config.connection ?? config.url ?? ""),
    State: ({ config }) => badge(config.enabled ? "enabled" : "disabled"),
    "": (plugin) => h("button", { onclick: () => toggle(plugin) }, plugin.config.enabled ? "Disable" : "Enable"),
  };
  const name = h("input", {
    placeholder: "Name of a new plugin",
    "aria-label": "Name of a new plugin",
    required: true,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    location.assign(pathOf(name.value));
  };
  const exporter = h("a", { href: "/storage/all/plugins/export", download: "storage.json" }, "Export all");
  const adder = h(
    "form",
    { class: "bar", onsubmit },
    name,
    h("button", {}, "Add"),
    h("span", { class: "grow" }),
    exporter,
  );
  const shown = page("Storage", table(await json("/storage.json"), columns, "There are no plugins."), adder, outcome);
  return shown;
}

export async function pluginPage(name) {
  const stored = (await json("/storage.json")).find((plugin) => plugin.name === name.toLowerCase());
  const text = h(
    "textarea",
    { class: "plain", spellcheck: "false", "aria-label": "Configuration", autofocus: true },
    JSON.stringify(stored?.config ?? NEW_PLUGIN, null, 2),
  );
  const outcome = h("div", { id: "status", class: "grow", role: "status" });
  const post = (suffix) => json(pathOf(name) + suffix, { body: { name, config: JSON.parse(text.value) } });
  const save = async () => (await post(".json")) && "Saved.";
  const check = async () => `Connected. Schemas: ${(await post("/check")).schemas.join(", ")}`;
  const remove = async () => {
    if (
      confirm(`Delete the plugin ${name}? Its data stays.`) &&
      (await json(`${pathOf(name)}.json`, { method: "DELETE" }))
    )
      location.assign("/storage");
  };
  const button = (id, label, work) =>
    h("button", { id, class: id === "save" && "primary", onclick: () => report(outcome, work) }, label);
  return page(
    `Storage: ${name}`,
    h(
      "span",
      { class: "muted" },
      "Passwords and keys show as ********, and stay as they are unless you type over them.",
    ),
    text,
    h(
      "div",
      { class: "bar" },
      button("save", "Save", save),
      button("check", "Check the connection", check),
      outcome,
      stored && button("delete", "Delete", remove),
    ),
  );
}
