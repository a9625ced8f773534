// All cases, and one case.

const ROWS_AT_ONCE = 200;

const caseList = (tests, run) =>
  h("ul.case-list", tests.map((test) => h("li", caseLink(test, run), " ", h("span.note", prose(test.about)))));

function caseRow(test, columns) {
  const cell = (result) =>
    h("td", result ? h("a", { href: address("case", test.id, { run: result.run.label }) }, mark(result.status)) : h("span.unseen", "not run"));
  return h("tr",
    h("th", { scope: "row" }, caseLink(test, columns.length === 1 ? columns[0] : null), h("span.note", prose(test.about))),
    columns.map((run) => cell(test.results.get(run))));
}

function caseTable(tests, columns) {
  const body = h("tbody");
  const more = h("button.quiet", { type: "button" });
  const extend = () => {
    const shown = body.children.length;
    body.append(...tests.slice(shown, shown + ROWS_AT_ONCE).map((test) => caseRow(test, columns)));
    more.textContent = `Show more (${number(tests.length - body.children.length)} left)`;
    more.hidden = body.children.length === tests.length;
    if (shown) body.children[shown].querySelector("a").focus();
  };
  more.addEventListener("click", extend);
  extend();
  const head = h("thead", h("tr", h("th.corner", { scope: "col" }, counted(tests.length, "case")), columns.map(runHeader)));
  return [h("div.panel", scroller("Cases by implementation", h("table.cases", head, body))), h("div.actions", more)];
}

function casesView(_, query) {
  const columns = chosenRuns(query);
  const matches = (result) =>
    result && (!query.status || result.status === query.status) && inTopic(concernedBy(result), query);
  const tests = [...cases.values()].filter((test) => columns.some((run) => matches(test.results.get(run))));
  return [
    heading("Cases", "Each is a small program, with the trace that it must leave."),
    filters("cases", query, Object.keys(STATUS_NAMES)),
    tests.length ? caseTable(tests, columns) : nothing("No case matches these filters."),
  ];
}

function resultView(result) {
  const title = h("div.section-head", h("h2", result.run.label), chip(result.status));
  if (result.cause) {
    return h("section", title, h("div.panel", h("div.body", h("p.title", causeTitle(result.own)), failureView({ ...result, cause: result.own }))));
  }
  const text = result.status === "pass" ? "The trace was as expected." : "This case was not judged.";
  return h("section", title, nothing([text, " ", result.reason, result.inBaseline && ` In the baseline: ${result.inBaseline}.`]));
}

function caseView(id, query) {
  const test = cases.get(id);
  if (!test) return null;
  const results = [...test.results.values()];
  const chosen = results.find((result) => result.run.label === query.run) ?? results.find((result) => result.cause) ?? results[0];
  const choice = (result) =>
    h(`a.tally.${result.status}`,
      { href: address("case", id, { run: result.run.label }), "aria-current": result === chosen ? "true" : null },
      icon(result.status), result.run.label, h("span.unseen", `: ${STATUS_NAMES[result.status]}`));
  return [
    heading(h("span.id", breakable(id)), prose(test.about)),
    h("p.note", "Cites ", [...test.cited].map((clause, index) => [index > 0 && ", ", clauseLink(clause)])),
    results.length > 1 && h("div.tallies", results.map(choice)),
    resultView(chosen),
  ];
}
