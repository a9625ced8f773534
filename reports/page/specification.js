// The clauses, to be read in order or one at a time.

const whoPasses = (clause) =>
  h("div.tallies", runs.filter((run) => run.tallies.has(clause)).map((run) =>
    tallyLink(run, clause, address("clause", clause.id, { run: run.label }), run.label)));

const generalTag = (clause) => clause.general && [" ", h("span.tag", { title: "Any framework’s users rely on it" }, "general")];

const clauseArticle = (clause) =>
  h("article.clause",
    h("h3", clauseTitle(clause)),
    h("p.caption", clauseLink(clause), " ", levelTag(clause.level), generalTag(clause), " ",
      clause.cases.size > 0 && h("a", { href: address("clause", clause.id) }, counted(clause.cases.size, "case"))),
    h("div.rule", ruleText(clause)),
    whoPasses(clause));

function specificationView(id) {
  const all = [...topics.values()].filter((topic) => topic.id !== NO_CLAUSE);
  const link = (topic) =>
    h("a", { href: address("specification", topic.id), "aria-current": topic.id === id ? "true" : null }, topicName(topic));
  const section = (topic) =>
    h("section", { "data-target": topic.id === id ? "" : null, tabindex: -1 }, h("h2", topicName(topic)), topic.clauses.map(clauseArticle));
  return [
    heading("Specification", [
      "A ", h("b", "required"), " clause is promised by PyTorch’s documents, tests or fixed bugs. An ", h("b", "observed"),
      " one is what PyTorch does without a promise. An ", h("b", "unspecified"), " one is never judged. A ",
      h("b", "general"), " one is what any framework’s users rely on, and the others are PyTorch’s own choices."]),
    h("div.book", h("nav.contents", { "aria-label": "Topics" }, all.map(link)), h("div", all.map(section))),
  ];
}

function clauseView(id, query) {
  const clause = clauses.get(id);
  if (!clause) return null;
  const causes = chosenRuns(query).flatMap((run) => run.causes)
    .filter((cause) => cause.results.some((result) => heldAgainst(result).includes(clause)));
  const findings = [...series.values()].flatMap((list) => list.at(-1).findings).filter((each) => each.cause.blamed === clause);
  const section = (title, content) => h("section", h("div.section-head", h("h2", title)), content);
  return [
    heading(clauseTitle(clause)),
    h("p.caption", h("a", { href: address("specification", clause.topic.id) }, topicName(clause.topic)), " / ", clauseLink(clause), " ", levelTag(clause.level), generalTag(clause)),
    h("div.rule", ruleText(clause)),
    whoPasses(clause),
    causes.length > 0 && section("Causes", h("div.panel",
      causes.map((cause) => causeDetails(cause, { open: causes.length === 1, withRun: true, withRule: false })))),
    findings.length > 0 && section("Findings", h("div.panel", findings.map((each) => findingDetails(each, { withRun: true })))),
    clause.cases.size > 0 && section("Cases", caseTable([...clause.cases], runs)),
  ];
}
