import { h, page, report, table } from "./dom.js";
import { json } from "./api.js";

export async function optionsPage() {
  const options = await json("/options.json");
  const search = h("input", {
    type: "search",
    class: "grow",
    placeholder: "Search",
    "aria-label": "Search",
    autofocus: true,
    oninput: fill,
  });
  const all = h("input", { type: "checkbox", onchange: fill });
  const list = h("div");

  function setter(option) {
    const outcome = h("div", { role: "status" });
    const set = (value) =>
      report(outcome, async () => {
        Object.assign(option, await json(`/option/${encodeURIComponent(option.name)}.json`, { body: { value } }));
        input.value = option.value;
        return "Saved.";
      });
    const input = h("input", {
      value: String(option.value),
      size: 14,
      "aria-label": option.name,
      onchange: () => set(input.value),
    });
    const reset = h(
      "button",
      { class: "quiet", title: `Back to ${option.defaultValue}`, onclick: () => set(null) },
      "Reset",
    );
    return [h("div", { class: "bar", style: { flexWrap: "nowrap" } }, input, reset), outcome];
  }

  function fill() {
    const fits = ({ name, description, hasEffect }) =>
      (hasEffect || all.checked) && `${name} ${description}`.toLowerCase().includes(search.value.toLowerCase());
    const columns = {
      Option: ({ name, description }) => [h("code", {}, name), h("div", { class: "muted" }, description)],
      "For all sessions": setter,
    };
    list.replaceChildren(table(options.filter(fits), columns, "No option matches."));
  }

  fill();
  return page(
    "Options",
    h("div", { class: "bar" }, search, h("label", {}, all, " Also Drill's options that have no effect")),
    list,
  );
}
