// The pages about the Drillbits and this one's process.
import { badge, h, live, page, table, tile } from "./dom.js";
import { call, json } from "./api.js";
import { bytes, count, duration } from "./format.js";

export const drillbitsPage = () =>
  live(async () => {
    const address = ({ address, httpPort, current }) =>
      current || httpPort === "0"
        ? address
        : h("a", { href: `${location.protocol}//${address}:${httpPort}/` }, address);
    const columns = {
      Host: (drillbit) => [address(drillbit), drillbit.current && h("span", { class: "muted" }, " (this one)")],
      "Web port": (drillbit) => drillbit.httpPort,
      "User port": (drillbit) => (drillbit.userPort === "0" ? "none" : drillbit.userPort),
      Version: (drillbit) => h("span", { class: !drillbit.versionMatch && "error" }, drillbit.version),
      State: (drillbit) => badge(drillbit.state),
    };
    return page("Drillbits", table((await json("/cluster.json")).drillbits, columns));
  });

export const metricsPage = () =>
  live(async () => {
    const { gauges, counters } = await json("/status/metrics");
    const tiles = Object.entries({ ...gauges, ...counters }).map(([name, metric]) => {
      const value = metric.value ?? metric.count;
      return tile(
        metric.help,
        name.includes("_bytes") ? bytes(value) : name.includes("_seconds") ? duration(value * 1000) : count(value),
      );
    });
    return page(
      "Metrics",
      h("div", { class: "tiles" }, tiles),
      h("span", { class: "muted" }, "Prometheus reads these at /metrics."),
    );
  });

export const threadsPage = async () =>
  page("Threads", h("pre", { class: "panel" }, await (await call("/status/threads")).text()));

export async function logsPage() {
  const text = h("pre", { class: "panel", hidden: true });
  async function open({ name }) {
    text.textContent = (await json(`/log/${encodeURIComponent(name)}/content.json`)).lines.join("\n");
    text.hidden = false;
  }
  const columns = {
    Name: (log) => h("button", { class: "quiet", onclick: () => open(log) }, log.name),
    Size: (log) => bytes(log.size),
    Changed: (log) => new Date(log.lastModified).toLocaleString(),
  };
  return page(
    "Logs",
    table(await json("/logs.json"), columns, "This Drillbit writes no log files, as an embedded one does not."),
    text,
  );
}
