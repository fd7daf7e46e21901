// The plot and the table of page.html.jinja.
const sweep = JSON.parse(document.getElementById("sweep").textContent);
const plot = document.getElementById("plot");
const table = document.getElementById("points");
const rows = [...table.tBodies[0].rows];

// Okabe and Ito's colours, which colour-blind readers can tell apart, and two more.
const colours = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6a4c93", "#8c6d31"];

// Plotly reads some HTML in labels, and a folder's name is a user's text.
const plain = (text) => text.replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`);

function trace(name, points, style) {
  return {
    name: plain(name),
    x: points.map((point) => point.area),
    y: points.map((point) => point.time),
    text: points.map((point) => plain(point.name)),
    customdata: points.map((point) => point.core),
    mode: "markers",
    hovertemplate: `%{text}<br>%{x:,} ${sweep.area}, %{y:,.4~r} ${sweep.time}<extra></extra>`,
    ...style,
  };
}

function traces() {
  const timed = sweep.points.filter((point) => point.time !== null);
  const architectures = [...new Set(timed.map((point) => point.architecture))].sort();
  const isOver = (point) => Object.keys(point.over).length > 0;
  return [
    trace("Pareto front", timed.filter((point) => point.pareto), {
      mode: "lines", line: { color: "#9aa3b2", shape: "hv", width: 1.5 }, hoverinfo: "skip", hovertemplate: null,
    }),
    ...architectures.map((architecture, index) => {
      const own = timed.filter((point) => point.architecture === architecture);
      const symbol = own.map((point) => (point.best ? "star" : isOver(point) ? "circle-open" : "circle"));
      const size = own.map((point) => (point.best ? 20 : 10));
      const marker = { color: colours[index % colours.length], symbol, size, opacity: 1 };
      return trace(architecture, own, { marker });
    }),
    trace("published", sweep.published, {
      mode: "markers+text", textposition: "top center", marker: { color: "#1d2430", symbol: "x", size: 9 },
    }),
  ].filter((each) => each.x.length > 0);
}

function limitLines() {
  const line = { color: "#c0392b", dash: "dot", width: 1.5 };
  const { area, time } = sweep.limits;
  return [
    area && { type: "line", x0: area, x1: area, yref: "paper", y0: 0, y1: 1, line },
    time && { type: "line", y0: time, y1: time, xref: "paper", x0: 0, x1: 1, line },
  ].filter(Boolean);
}

function choose(core) {
  const point = sweep.points.find((each) => each.core === core);
  if (!point) return;
  document.getElementById("command").textContent = point.generate;
  for (const row of rows) row.classList.toggle("chosen", row.dataset.core === core);
}

function sortBy(heading) {
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
  for (const each of heading.parentElement.cells) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");

  const numeric = heading.classList.contains("number");
  const key = (row) => row.cells[heading.cellIndex].dataset.value ?? row.cells[heading.cellIndex].textContent;
  const order = (a, b) => (numeric ? a - b : a.localeCompare(b, "en", { numeric: true }));
  const blanksLast = (a, b) => (a === "") - (b === "");
  rows.sort((a, b) => blanksLast(key(a), key(b)) || order(key(a), key(b)) * (ascending ? 1 : -1));
  table.tBodies[0].append(...rows);
}

const axis = (text) => ({ type: "log", title: { text }, dtick: "D2", tickformat: ",~r", gridcolor: "#e9ecf2" });
const layout = {
  xaxis: axis(`Area, ${sweep.area}`),
  yaxis: { ...axis(`Time, ${sweep.time}`), automargin: true },
  shapes: limitLines(),
  hovermode: "closest",
  showlegend: true,
  margin: { t: 30, r: 10 },
};
Plotly.newPlot(plot, traces(), layout, { responsive: true, displaylogo: false, showSendToCloud: false });
plot.on("plotly_click", (event) => choose(event.points[0].customdata));
for (const row of rows) row.addEventListener("click", () => choose(row.dataset.core));
for (const heading of table.tHead.rows[0].cells) heading.addEventListener("click", () => sortBy(heading));
