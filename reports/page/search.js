// One search over causes, findings, clauses and cases. Every word must match.

function wordsOfFailure({ run, cause, reason, evidence }) {
  const source = evidence ? textAt(evidence.source) : "";
  const details = (evidence?.details ?? []).map((index) => pool[index][1]);
  return [run.label, cause.id, cause.title, cause.clause, cause.outcome, cause.blamed?.title, cause.excuse?.reason, reason, pool[evidence?.symptom]?.text, source, ...details];
}

function searchView(_, query) {
  const words = (query.q ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const matching = (items, textsOf) =>
    [...items].filter((item) => {
      const text = textsOf(item).join("\n").toLowerCase();
      return words.every((word) => text.includes(word));
    });
  const latestFindings = [...series.values()].map((list) => list.at(-1))
    .flatMap((night) => [...night.findings, ...night.fixed, ...uncheckedIn(night)]);

  const causes = matching(runs.flatMap((run) => run.causes), (cause) => wordsOfFailure(cause.example));
  const findings = matching(latestFindings, (finding) => [...finding.ids, ...wordsOfFailure(finding)]);
  const rules = matching(clauses.values(), (clause) => [clause.id, clause.title, clause.rule, ...clause.sources]);
  const tests = matching(cases.values(), (test) => [test.id, test.about, ...[...test.results.values()].map((result) => result.reason)]);

  const total = counted(causes.length + findings.length + rules.length + tests.length, "result");
  announce(total);
  const section = (title, items, show) =>
    items.length > 0 && h("section", h("div.section-head", h("h2", title), h("span.note", number(items.length))), show());
  return [
    heading("Search", `${total} for “${query.q ?? ""}”.`),
    section("Clauses", rules, () => h("ul.case-list", rules.map((clause) => h("li", clauseLink(clause), " ", h("span.note", prose(clause.title)))))),
    section("Causes", causes, () => h("div.panel", causes.map((cause) => causeDetails(cause, { withRun: true })))),
    section("Findings", findings, () => h("div.panel", findings.map((finding) => findingDetails(finding, { withRun: true })))),
    section("Cases", tests, () => caseTable(tests, runs)),
  ];
}
