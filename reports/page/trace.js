// Two traces, as a picture and as a table.

const MODE_FIELDS = packed.flags;
const PICTURE_EVENTS = 14;

const readingOf = (event, field) => event?.readings.find((reading) => reading.field === field);
const lengthOf = ({ expected, actual }) => Math.max(expected.length, actual.length);

// The indices of the events in the picture: all, or those around the difference.
function pictureWindow(evidence) {
  const length = Math.min(lengthOf(evidence), PICTURE_EVENTS);
  const wanted = (evidence.difference?.event ?? 0) - (PICTURE_EVENTS - 4);
  const first = Math.max(0, Math.min(wanted, lengthOf(evidence) - length));
  return Array.from({ length }, (_, offset) => first + offset);
}

// Stretches of neighbours with the same key, as {start, span}. A null key is a gap.
function stretches(keys) {
  const found = [];
  keys.forEach((key, start) => {
    if (key === null) return;
    if (key === keys[start - 1]) found.at(-1).span += 1;
    else found.push({ start, span: 1 });
  });
  return found;
}

// The first column of the grid holds the rows' names.
const placed = (row, start, span = 1) => ({ style: `grid-area: ${row} / ${start + 2} / auto / span ${span}` });
const rowName = (row, ...name) => h("div.row-name", placed(row, -1), name);

function lane(row, depth, nestings) {
  const keys = nestings.map((nesting) => (depth < nesting.length ? nesting.slice(0, depth + 1).join("\n") : null));
  return stretches(keys).map(({ start, span }) => {
    const name = nestings[start][depth];
    return h(/^(@|with )/.test(name) ? "div.lane.guard" : "div.lane", { ...placed(row, start, span), title: name }, name);
  });
}

// An event that should not have come is named, since its column's label is another's.
function band(row, field, events, labels, isActual) {
  return events.map((event, column) => {
    if (!event) return null;
    if (event.label !== labels[column]) return h("div.band.stray", { ...placed(row, column), title: event.label }, `→ ${event.label}`);
    const reading = readingOf(event, field);
    if (!reading) return h("div.band.unread", placed(row, column));
    const word = MODE_FIELDS.includes(field) ? { True: "on", False: "off" }[reading.value] : null;
    const wrong = reading.differs && isActual;
    return h(`div.band.${word ?? "value"}${wrong ? ".wrong" : ""}`, { ...placed(row, column), title: reading.value },
      wrong && icon("fail"), word ?? reading.value);
  });
}

function tracePicture(evidence) {
  const { expected, actual, difference } = evidence;
  const shown = pictureWindow(evidence);
  const labels = shown.map((index) => (expected[index] ?? actual[index]).label);
  const nestings = shown.map((index) => evidence.nesting[index] ?? []);
  const fields = new Set(MODE_FIELDS.filter((field) => field === "grad" || expected.some((event) => readingOf(event, field))));
  if (difference.field) fields.add(difference.field);

  let row = 1;
  const parts = [rowName(row, "probe"), labels.map((label, column) => h("div.probe", { ...placed(1, column), title: label }, label))];
  for (let depth = 0; nestings.some((nesting) => depth < nesting.length); depth++) {
    row += 1;
    parts.push(depth === 0 && rowName(row, "inside"), lane(row, depth, nestings));
  }
  for (const field of fields) {
    row += 1;  // A gap.
    for (const [side, trace] of [["expected", expected], ["actual", actual]]) {
      row += 1;
      parts.push(rowName(row, side, " ", h("code", field)), band(row, field, shown.map((index) => trace[index]), labels, trace === actual));
    }
  }
  const column = shown.indexOf(difference.event);
  if (column >= 0) parts.push(h("div.spotlight", { style: `grid-area: 1 / ${column + 2} / span ${row}` }));

  const label = `The mode over time. At event ${difference.event + 1}: ${evidence.symptom.text}.`;
  return [
    scroller("Picture of the trace", h("div.picture", { role: "img", "aria-label": label, style: `--events: ${shown.length}` }, parts)),
    shown.length < lengthOf(evidence) && h("p.note", `Events ${shown[0] + 1} to ${shown.at(-1) + 1} of ${lengthOf(evidence)}.`),
  ];
}

function traceTable(evidence) {
  const { expected, actual, difference } = evidence;
  const readings = (event, other) => {
    if (!event) return h("span.note", "no event");
    const isStray = other && event.label !== other.label;
    const standsOut = ({ field, value, differs }) => differs || (isStray && field === "error" && value !== "none");
    return [
      isStray && h("mark", `→ ${event.label}`),
      event.readings.map((reading) => [" ", h(standsOut(reading) ? "mark" : "span", `${reading.field}=`, h("wbr"), reading.value)]),
    ];
  };
  const rows = Array.from({ length: lengthOf(evidence) }, (_, index) => {
    const isFirst = index === difference.event;
    return h(isFirst ? "tr.first-difference" : "tr",
      h("th", { scope: "row" }, isFirst && [icon("fail"), h("span.unseen", "First difference: ")], (expected[index] ?? actual[index]).label),
      h("td", readings(expected[index], actual[index])),
      h("td", readings(actual[index], expected[index])));
  });
  return h("div.traces", scroller("Expected and actual", table(["Probe", "Expected", "Actual"], rows)));
}
