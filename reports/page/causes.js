// Failures by cause, for each run.

function causeDetails(cause, { open = false, withRun = false, withRule = true } = {}) {
  const [first, ...others] = cause.results;
  const aside = [withRun && h("div", cause.run.label), counted(cause.results.length, "case")];
  return causeRow(cause.example, aside, () => [
    h("p.example", cause.smallest ? "Reduced from a case such as " : "Case: ", caseLink(first.test, cause.run), first.test.about && " · ", prose(first.test.about)),
    failureView(cause.example, { withRule }),
    others.length > 0 && disclosure("details.more", `${counted(others.length, "more case")} with this cause`, () =>
      caseList(others.map((result) => result.test), cause.run)),
  ], open);
}

function gapsOfRun(run, query) {
  const skipped = run.results.filter((result) => result.status === "unsupported" && inTopic(result.clauses, query));
  if (!skipped.length || (query.status && query.status !== "unsupported")) return null;
  const reasons = [...groupBy(skipped, (result) => result.reason)].sort((a, b) => b[1].length - a[1].length);
  const summary = [
    mark("unsupported"),
    h("span.what", h("span.title", "Unsupported, so not judged"), h("span.id", counted(reasons.length, "reason"))),
    h("span.aside", counted(skipped.length, "case")),
  ];
  const reasonRow = ([reason, results]) =>
    disclosure("details.more", `${reason || "No reason given"} (${results.length})`, () =>
      caseList(results.map((result) => result.test), run));
  return disclosure("details.cause", summary, () => h("div.body", reasons.map(reasonRow)));
}

function fixedInRun(run, query) {
  const fixed = run.results.filter((result) => result.status === "pass" && result.inBaseline && inTopic(result.clauses, query));
  if (!fixed.length || query.status) return null;
  const summary = [
    mark("pass"),
    h("span.what", h("span.title", "Fixed since the baseline")),
    h("span.aside", counted(fixed.length, "case")),
  ];
  return disclosure("details.cause", summary, () => h("div.body", caseList(fixed.map((result) => result.test), run)));
}

const caveatView = ({ label, text, isLoud }) =>
  h(isLoud ? "p.callout.fail" : "p.callout.partial", h("b", `${sentence(label)}: `), prose(text));

const warningsOf = (run) => [
  run.interrupted && h("p.callout.error", h("b", "Interrupted. "), "This run did not finish."),
  run.errors > 0 && h("p.callout.error", h("b", `${counted(run.errors, "program")} could not be judged. `), run.firstError),
  run.caveats.map(caveatView),
  run.remarks?.map((line) => h("p.note", line)),
  run.stale.map((line) => h("p.callout.fail", h("b", "Stale deviation. "), line)),
];

function ruleTable({ rules }) {
  const row = ([cause, matched, failed, isTooWide]) =>
    h("tr", h("th.id", { scope: "row" }, cause, isTooWide && [" ", chip("fail", "too wide")]), h("td", number(matched)), h("td", number(failed)));
  return rules.length > 0 && disclosure("details.more", "How far the listed causes reach", () =>
    scroller("Rules of listed causes", table(["Cause", "Programs that its rule matches", "Of those, differ"], rules.map(row))));
}

const runTitle = (run) => [h("h2", run.label), verdictChip(run), h("span.note", breakdown(run.counts))];

function causesOfRun(run, query, title = runTitle(run)) {
  const causes = run.causes.filter((cause) =>
    (!query.status || cause.status === query.status) && inTopic(cause.results.flatMap(heldAgainst), query));
  const open = Boolean(query.run) && causes.length === 1;
  const rows = [...causes.map((cause) => causeDetails(cause, { open })), fixedInRun(run, query), gapsOfRun(run, query)].filter(Boolean);
  const isFiltered = query.topic || query.status;
  return h("section",
    h("div.section-head", title),
    warningsOf(run),
    rows.length ? h("div.panel", rows) : nothing(isFiltered ? "No cause matches these filters." : "No case failed."),
    ruleTable(run));
}

function causesView(_, query) {
  const shown = chosenRuns(query);
  return [
    heading("Causes", "What goes wrong, with silent harm first and loud errors last. Each opens to its smallest example."),
    filters("causes", query, ["fail", "observed", "known", "intended", "unsupported", "error"]),
    shown.length ? shown.map((run) => causesOfRun(run, query)) : nothing("This report has no such run."),
  ];
}
