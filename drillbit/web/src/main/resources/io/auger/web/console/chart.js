// One number column of a result against another column, as bars or as a line.
import { h, svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [960, 340, 60, 10, 30];
const MAX_POINTS = 500;
const MAX_LABELS = 10;

export function chart({ columns, rows }) {
  const lastNumber = columns.findLastIndex((column) => column.isNumber);
  if (lastNumber < 0 || rows.length === 0)
    return h("div", { class: "empty" }, "A chart needs rows with a column of numbers.");
  const options = (fits) => columns.map((column, i) => fits(column) && h("option", { value: i }, column.name));
  const x = h(
    "select",
    { onchange: draw },
    options(() => true),
  );
  const y = h(
    "select",
    { onchange: draw },
    options((column) => column.isNumber),
  );
  const form = h("select", { onchange: draw, "aria-label": "Form" }, h("option", {}, "Bars"), h("option", {}, "Line"));
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Chart" });

  function draw() {
    const points = rows
      .slice(0, MAX_POINTS)
      .map((row) => ({ label: row[x.value] ?? "NULL", value: parseFloat(row[y.value]) }));
    picture.replaceChildren(...plot(points, form.value === "Line"));
  }

  y.value = lastNumber;
  draw();
  const note = rows.length > MAX_POINTS && h("span", { class: "muted" }, `The first ${MAX_POINTS} rows`);
  const controls = h("div", { class: "bar" }, form, h("label", {}, "of ", y), h("label", {}, "by ", x), note);
  return h("div", { class: "chart" }, controls, picture);
}

function plot(points, isLine) {
  const values = points.map((point) => point.value).filter(Number.isFinite);
  const ticks = ticksFor(Math.min(0, ...values), Math.max(0, ...values));
  const step = (WIDTH - LEFT) / points.length;
  const xOf = (i) => LEFT + (i + 0.5) * step;
  const yOf = (value) => TOP + ((ticks.at(-1) - value) / (ticks.at(-1) - ticks[0])) * (HEIGHT - TOP - BOTTOM);
  const placed = points
    .map((point, i) => ({ ...point, x: xOf(i), y: yOf(point.value) }))
    .filter((point) => Number.isFinite(point.y));
  const bar = ({ label, value, x, y }) =>
    svg(
      "rect",
      { class: "mark", x: x - step * 0.4, width: step * 0.8, y: Math.min(y, yOf(0)), height: Math.abs(y - yOf(0)) },
      svg("title", {}, `${label}: ${value}`),
    );
  const rule = (tick) => [
    svg("line", { class: "rule", x1: LEFT, x2: WIDTH, y1: yOf(tick), y2: yOf(tick) }),
    svg(
      "text",
      { x: LEFT - 8, y: yOf(tick) + 4, "text-anchor": "end" },
      tick.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 }),
    ),
  ];
  const every = Math.ceil(points.length / MAX_LABELS);
  const label = (point, i) =>
    i % every ? [] : svg("text", { x: xOf(i), y: HEIGHT - 8, "text-anchor": "middle" }, point.label.slice(0, 14));
  const marks = isLine
    ? [svg("polyline", { class: "trace", points: placed.map(({ x, y }) => `${x},${y}`).join(" ") })]
    : placed.map(bar);
  return [...ticks.flatMap(rule), ...marks, ...points.flatMap(label)];
}

/** A few round numbers that span a range. */
function ticksFor(low, high) {
  const rough = (high - low || 1) / 5;
  const step = [1, 2, 5, 10]
    .map((factor) => factor * 10 ** Math.floor(Math.log10(rough)))
    .find((size) => size >= rough);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, i) => (first + i) * step);
}
