import { badge, h, live, page, table, tile } from "./dom.js";
import { call, json } from "./api.js";
import { bytes, count, duration } from "./format.js";

const percent = (share) => `${Math.round(share * 100)}%`;
const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);

const cancelButton = (id) =>
  h(
    "button",
    { onclick: ({ target }) => call(`/profiles/cancel/${id}`).finally(() => (target.disabled = true)) },
    "Cancel",
  );

export const profilesPage = () =>
  live(async () => {
    const { runningQueries, finishedQueries } = await json("/profiles.json");
    const columns = {
      Started: (query) => new Date(query.startTime).toLocaleString(),
      Query: (query) => h("a", { href: query.link }, h("code", { class: "cut" }, query.query)),
      User: (query) => query.user,
      Time: (query) => duration(query.endTime - query.startTime),
      State: (query) => badge(query.state),
    };
    const running = {
      ...columns,
      State: (query) => h("progress", { value: query.progress ?? 0 }),
      "": (query) => cancelButton(query.queryId),
    };
    return page(
      "Profiles",
      [h("h2", {}, "Running"), table(runningQueries, running, "Nothing is running.")],
      [h("h2", {}, "Finished"), table(finishedQueries, columns, "Nothing has run yet.")],
    );
  });

export function profilePage(id) {
  let isRunning = false;
  const make = async () => {
    const profile = await json(`/profiles/${encodeURIComponent(id)}.json`);
    isRunning = profile.state === "RUNNING";
    const who = h(
      "span",
      { class: "muted grow" },
      `${profile.user} on ${profile.foreman}, ${new Date(profile.start).toLocaleString()}`,
    );
    return page(
      "Profile",
      h("div", { class: "bar" }, badge(profile.state), who, isRunning && cancelButton(id)),
      h("pre", { class: "panel" }, profile.query),
      profile.error && h("pre", { class: "panel error" }, profile.error),
      profile.operators && [
        totals(profile),
        h("h2", {}, "Plan"),
        plan(profile.operators),
        h("h2", {}, "Timeline"),
        timeline(profile),
      ],
    );
  };
  return live(make, () => isRunning);
}

function totals({ start, planEnd, end, operators, drillbits }) {
  const read = sum(drillbits, "bytesRead");
  return h(
    "div",
    { class: "tiles" },
    tile(`in all, ${duration(planEnd - start)} to plan`, duration(end - start)),
    tile("rows", count(operators[0].rows)),
    tile(read ? `read, ${percent(1 - sum(drillbits, "bytesReadRemotely") / read)} locally` : "read", bytes(read)),
    tile("of memory", bytes(sum(drillbits, "peakBytes"))),
    tile("spilled", bytes(sum(drillbits, "bytesSpilled"))),
  );
}

const track = (from, to) =>
  h("div", { class: "track" }, h("div", { style: { left: `${from * 100}%`, width: `${(to - from) * 100}%` } }));

function plan(operators) {
  const nanos = sum(operators, "nanos") || 1;
  function subplan(id) {
    const { description, rows, peakBytes, bytesSpilled } = operators[id];
    const [name, details] = description.split(/ (.*)/s);
    const figures = [
      `${count(rows)} rows`,
      peakBytes > 0 && bytes(peakBytes),
      bytesSpilled > 0 && `${bytes(bytesSpilled)} spilled`,
    ];
    const card = h(
      "div",
      { class: "operator", title: description },
      h("div", { class: "bar" }, h("strong", { class: "grow" }, name), duration(operators[id].nanos / 1e6)),
      h("div", { class: "muted cut" }, details),
      figures.filter(Boolean).join(" · "),
      track(0, operators[id].nanos / nanos),
    );
    const inputs = operators.flatMap((operator, input) => (operator.parent === id ? [subplan(input)] : []));
    return h("div", { class: "subplan" }, card, inputs.length > 0 && h("div", { class: "inputs" }, inputs));
  }
  return h("div", { class: "panel plan", tabindex: 0 }, subplan(0));
}

function timeline({ operators, drillbits }) {
  const length = Math.max(1, ...operators.flatMap((operator) => operator.spans.map((span) => span[1] ?? 0)));
  const lanes = (drillbit, i) => [
    h("strong", {}, `${drillbit.host}: ${duration(drillbit.nanos / 1e6)} of work in ${duration(length)}`),
    operators
      .filter((operator) => operator.spans[i].length > 0)
      .sort((a, b) => a.spans[i][0] - b.spans[i][0] || b.depth - a.depth)
      .map(({ description, spans }) => [
        h("span", { class: "muted cut" }, description),
        track(spans[i][0] / length, spans[i][1] / length),
      ]),
  ];
  return h("div", { class: "panel timeline" }, drillbits.map(lanes));
}
