// Fuzz nights: one series for each implementation, whose version may change from night to night.

const series = groupBy(nights, (night) => night.name);
const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;
const nightAddress = (night) => address("fuzzing", null, { night: night.label });
const newIn = (night) => night.findings.filter((finding) => finding.isNew);
const stillIn = (night) => night.findings.filter((finding) => !finding.isNew);

// Findings of earlier nights that this one neither lists nor saw fixed, as from another machine.
function uncheckedIn(night) {
  const list = series.get(night.name);
  const open = new Map();
  for (const each of list.slice(0, list.indexOf(night) + 1)) {
    for (const finding of [...each.findings, ...each.fixed]) finding.ids.forEach((id) => open.delete(id));
    for (const finding of each.findings) open.set(finding.id, finding);
  }
  return [...open.values()].filter((finding) => finding.run !== night);
}

// The top of an axis: a round number that is not below the value.
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 10)));
  return [1, 1.2, 1.6, 2, 3, 4, 6, 8, 10].map((step) => step * power).find((top) => top >= value);
}

function plot(title, list, chosen, valueOf, top) {
  const [width, height, left, foot, head] = [480, 160, 44, 22, 16];
  const step = (width - left) / list.length;
  const thickness = Math.min(step * 0.7, 36);
  const x = (index) => left + step * (index + 0.5);
  const y = (value) => head + (height - head - foot) * (1 - value / top);
  const isOneDay = list[0].created.slice(0, 10) === list.at(-1).created.slice(0, 10);
  const tick = (night) => (isOneDay ? night.created.slice(11, 16) : night.created.slice(5, 10));
  const level = (value) => [
    svg("line", { x1: left, x2: width, y1: y(value), y2: y(value) }),
    svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, compact(value)),
  ];
  const bar = (night, index) => [
    svg("rect", { class: night === chosen ? "chosen" : null, x: x(index) - thickness / 2, y: y(valueOf(night)), width: thickness, height: y(0) - y(valueOf(night)), rx: 2 },
      svg("title", {}, `${timeOf(night.created)}: ${number(valueOf(night))}`)),
    list.length <= 10 && svg("text", { x: x(index), y: y(valueOf(night)) - 4, "text-anchor": "middle" }, compact(valueOf(night))),
    index % Math.ceil(list.length / 7) === 0 && svg("text", { x: x(index), y: height - 6, "text-anchor": "middle" }, tick(night)),
  ];
  const label = `${title}, oldest night first: ${list.map((night) => number(valueOf(night))).join(", ")}`;
  return part(title, svg("svg", { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    level(0), level(Math.round(top / 2)), level(top), list.map(bar)));
}

function plots(list, chosen) {
  const most = (valueOf) => Math.max(...list.map(valueOf));
  const covered = (night) => night.covered.length;
  const programs = (night) => night.programs;
  const all = Math.max(packed.clauses.length, most(covered), 2);
  return h("div.panel", h("div.body.pair",
    plot(packed.clauses.length ? `Clauses exercised, of ${all}` : "Clauses exercised", list, chosen, covered, all),
    plot("Programs run", list, chosen, programs, roundUp(most(programs)))));
}

function findingDetails(finding, { open = false, withRun = false } = {}) {
  const night = finding.run;
  const isFixed = night.fixed.includes(finding);
  const shown = isFixed ? { ...finding, status: "pass" } : finding;
  const aside = [withRun && h("div", night.name), counted(finding.statements, "statement")];
  return causeRow(shown, aside, () => [
    h("p.example", "Finding ", h("a.id", { href: address("finding", finding.id, { night: night.label }) }, finding.id),
      finding.firstSeen && `, first seen ${timeOf(finding.firstSeen)}`, isFixed && ". It is fixed; this is how it failed", "."),
    failureView(shown),
    finding.forms.length > 0 && disclosure("details.more", counted(finding.forms.length, "other form"), () =>
      h("ul.case-list", finding.forms.map(({ id, file }) => h("li", h("span.id", id), " ", h("span.note", file))))),
  ], open);
}

function unrepeatableDetails({ outcome, file, reason, program }) {
  const summary = [mark("error"), h("span.what", h("span.title", sentence(outcome)), h("span.id", file))];
  return disclosure("details.cause", summary, () => h("div.body",
    textAt(reason) && part("The implementation’s words", listing(textAt(reason))),
    part("The case as YAML", listing(textAt(program), "yaml"))));
}

function nightTable(list, titleOf) {
  const row = (night) =>
    h("tr", h("th", { scope: "row" }, h("a", { href: nightAddress(night) }, titleOf(night))), h("td", night.version),
      [night.programs, night.covered.length, newIn(night).length, stillIn(night).length, night.fixed.length, uncheckedIn(night).length]
        .map((count) => h("td", number(count))));
  return scroller("Fuzz nights", table(["Night", "Version", "Programs", "Clauses", "New", "Still there", "Fixed", "Not checked"], list.map(row)));
}

function seriesView(list, query) {
  const night = list.find((each) => each.label === query.night) ?? list.at(-1);
  const group = (title, items, show = findingDetails) =>
    items.length > 0 && [h("h3", `${title} (${items.length})`), h("div.panel", items.map((each) => show(each)))];
  const facts = [timeOf(night.created), night.version, `${counted(night.programs, "program")} in ${number(Math.round(night.seconds))} s`, counted(night.covered.length, "clause"), `seed ${night.seed}`];
  return h("section",
    h("div.section-head", h("h2", night.name), h("span.note", facts.filter(Boolean).join(" · "))),
    warningsOf(night),
    list.length > 1 && plots(list, night),
    group("New", newIn(night)),
    group("Still there", stillIn(night)),
    group("Fixed", night.fixed),
    group("Went wrong once, and not again", night.unrepeatable, unrepeatableDetails),
    group("Found earlier, and not checked this night", uncheckedIn(night)),
    !night.findings.length && !night.unrepeatable.length && nothing(night.programs ? "This night found nothing." : "No program ran, so this night shows nothing."),
    ruleTable(night),
    list.length > 1 && disclosure("details.more", `All ${list.length} nights`, () =>
      nightTable([...list].reverse(), (each) => timeOf(each.created) || each.label)));
}

function fuzzingView(_, query) {
  const chosen = nights.find((night) => night.label === query.night);
  return [
    heading("Fuzzing", "Random programs, run night after night. Each finding is reduced to its smallest form."),
    (chosen ? [series.get(chosen.name)] : [...series.values()]).map((list) => seriesView(list, query)),
    provenance(nights),
  ];
}

const fuzzingSummary = () =>
  h("section", h("div.section-head", h("h2", "Fuzzing"), h("span.note", "the latest night of each implementation")),
    h("div.panel", nightTable([...series.values()].map((list) => list.at(-1)), (night) => night.name)));

function findingView(id, query) {
  const all = nights.flatMap((night) => [...night.findings, ...night.fixed]).filter((finding) => finding.ids.includes(id));
  const finding = all.find((each) => each.run.label === query.night) ?? all.at(-1);
  if (!finding) return null;
  return [
    heading(h("span.id", id), ["Found by fuzzing ", h("a", { href: nightAddress(finding.run) }, finding.run.label), "."]),
    h("div.panel", findingDetails(finding, { open: true })),
  ];
}
