"use strict";

const byId = (id) => document.getElementById(id);
const PHASES = {
  WAIT_START_ACK: ["Starting", "waiting"],
  RUNNING: ["Online", "good"],
  ENDING: ["Draining", "waiting"],
  KILLING: ["Ending", "bad"],
};
let drawn = "";

// Strings become text nodes, so no name or message is ever read as markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function button(label, className, onclick) {
  return Object.assign(element("button", className, label), { onclick });
}

function bar(share) {
  const filled = element("div", "");
  filled.style.width = `${100 * share}%`;
  return element("div", "bar", filled);
}

function size(bytes) {
  const power = Math.min(5, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${["B", "KiB", "MiB", "GiB", "TiB", "PiB"][power]}`;
}

function say(text, className) {
  Object.assign(byId("reply"), { textContent: text, className, hidden: false });
}

async function call(path, question) {
  if (question && !confirm(question)) return;
  const key = byId("key").value.trim();
  try {
    const response = await fetch(`/rest/${path}`, { method: "POST", headers: key ? { Authorization: `Bearer ${key}` } : {} });
    const reply = await response.json();
    const refused = reply.message === "Invalid Key";
    say(refused ? "A change needs the cluster secret or the REST key. Enter it above." : reply.message, reply.status === "ok" ? "good" : "bad");
    if (refused) byId("key").focus();
    await refresh();
  } catch (failure) {
    say(`The call failed: ${failure.message}`, "bad");
  }
}

function figure(title, value, share, note) {
  return element("div", "card", element("p", "quiet", title), element("p", "figure", value), bar(share || 0), element("p", "quiet", note));
}

function figures({ summary, locality }, hosts) {
  const local = locality.localBytes / locality.totalBytes;
  const used = hosts.length - summary.freeNodeCount - summary.blackListCount;
  const source = locality.source === "tables" ? "in the listed tables" : "that queries read";
  return [
    figure("Drillbits online", `${summary.liveBitCount} of ${summary.targetBitCount}`, summary.liveBitCount / summary.targetBitCount, `${summary.unmanagedCount} more run outside YARN`),
    figure("Local data", locality.totalBytes ? `${Math.floor(100 * local)}%` : "–", local, locality.totalBytes ? `of ${size(locality.totalBytes)} ${source}` : "No data with known hosts yet"),
    figure("Memory", size(summary.drillMemoryMb * 2 ** 20), summary.drillMemoryMb / summary.yarnMemoryMb, `of YARN's ${size(summary.yarnMemoryMb * 2 ** 20)}`),
    figure("Hosts in use", `${used} of ${hosts.length}`, used / hosts.length, `${summary.blackListCount} blacklisted`),
  ];
}

function group(pool) {
  const which = `?group=${encodeURIComponent(pool.name)}`;
  const facts = [
    `${size(pool.size.memoryMb * 2 ** 20)} and ${pool.size.vcores} vcores each`,
    pool.label && `label ${pool.label}`,
    pool.autoscaling && `scales from ${pool.autoscaling.min} to ${pool.autoscaling.max}`,
  ];
  const resize = () => {
    const count = prompt(`How many Drillbits should ${pool.name} have?`, pool.targetBitCount);
    if (count) call(`resize/${encodeURIComponent(count.trim())}${which}`);
  };
  return element("div", "group",
    element("div", "", element("strong", "", pool.name), element("p", "quiet", facts.filter(Boolean).join(" · "))),
    element("div", "controls",
      element("span", "quiet", `${pool.liveBitCount} of ${pool.targetBitCount} online`),
      button("−1", "", () => call(`shrink/1${which}`)),
      button("+1", "", () => call(`grow/1${which}`)),
      button("Resize…", "", resize)));
}

function drillbit(bit) {
  const [phase, className] = bit.state === "RUNNING" && !bit.live ? ["Out of touch", "bad"] : PHASES[bit.state];
  const name = element(bit.link ? "a" : "span", "", `${bit.pool} #${bit.id}`);
  if (bit.link) name.href = bit.link;
  name.title = `${bit.containerId}, started ${bit.startTime}`;
  const [verb, question] = bit.state === "ENDING"
    ? ["Kill", "Kill this Drillbit without waiting for its queries?"]
    : ["Remove", "Drain this Drillbit, and make its group smaller by one?"];
  return element("div", "bit", element("span", "", element("span", className, `● ${phase} `), name), button(verb, "small", () => call(`cancel/${bit.id}`, question)));
}

function host(view, { drillbits, locality }) {
  const bits = drillbits.filter((bit) => bit.host === view.name);
  const facts = [locality.totalBytes && `holds ${size(view.dataBytes)}`, view.label && `label ${view.label}`, view.unmanaged && `${view.unmanaged} outside YARN`];
  return element("div", bits.length ? "host" : "host empty",
    element("strong", "", view.name),
    locality.totalBytes && bar(view.dataBytes / locality.totalBytes),
    element("p", "quiet", facts.filter(Boolean).join(" · ")),
    ...bits.map(drillbit),
    view.asks && element("div", "bit waiting", "○ Waiting for a container"),
    view.blacklisted && element("div", "bit bad", "Blacklisted", button("Pardon", "small", () => call(`pardon/${encodeURIComponent(view.name)}`))));
}

function draw({ name, application, status, hosts, events }) {
  const [state, className] = status.state !== "LIVE" ? ["Stopping", "bad"] : status.settled ? ["Steady", "good"] : ["Changing", "waiting"];
  Object.assign(byId("state"), { textContent: state, className: `pill ${className}` });
  byId("name").textContent = name;
  byId("application").textContent = application;
  byId("url").textContent = status.jdbcUrl;
  byId("figures").replaceChildren(...figures(status, hosts));
  byId("groups").replaceChildren(...status.pools.map(group));
  hosts.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  byId("racks").replaceChildren(...[...new Set(hosts.map((each) => each.rack))].sort().flatMap((rack) => [
    element("h3", "", rack),
    element("div", "hosts", ...hosts.filter((each) => each.rack === rack).map((each) => host(each, status))),
  ]));
  byId("events").replaceChildren(...events.map((event) => element("li", "",
    element("time", "quiet", new Date(event.time).toLocaleString([], { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" })),
    element("span", event.isProblem ? "bad" : "", event.text))));
}

// Returns the seconds until the next look.
async function refresh() {
  try {
    const text = await (await fetch("/rest/overview")).text();
    const overview = JSON.parse(text);
    // Drawing only what has changed keeps the focus and the selection.
    if (text !== drawn) draw(overview);
    drawn = text;
    return Math.max(1, overview.refreshSeconds);
  } catch {
    drawn = "";
    Object.assign(byId("state"), { textContent: "The master does not answer", className: "pill bad" });
    return 5;
  }
}

async function follow() {
  setTimeout(follow, 1000 * await refresh());
}

byId("rebalance").onclick = () => call("rebalance");
byId("restart").onclick = () => call("restart", "Replace every Drillbit, one at a time?");
byId("stop").onclick = () => call("stop", "Stop the whole cluster?");
follow();
