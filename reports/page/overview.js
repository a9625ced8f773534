// The first screen: topics and clauses against implementations.

const VERDICTS = {
  conforms: ["pass", "Conforms"],
  partial: ["partial", "Partial"],
  intended: ["intended", "By design"],
  known: ["known", "Known bugs"],
  incomplete: ["error", "Incomplete"],
  deviates: ["fail", "Deviates"],
};

const openTopics = new Set();

const verdictChip = (run) => h("span.verdict", chip(...VERDICTS[run.verdict]), run.filtered && h("span.tag", "filtered"));

// Rounded down, so that only a full pass reads 100%. Every case is in the denominator.
const scoreOf = (counts) => `${Math.floor((100 * (counts.pass ?? 0)) / (counts.total || 1))}%`;

// What follows a number of cases.
const COUNT_WORDS = {
  pass: "pass",
  fail: "fail",
  observed: "observed",
  known: "known",
  intended: "intended",
  unsupported: "unsupported",
  error: "in error",
  elsewhere: "differ under another clause",
};

function breakdown(counts) {
  const present = Object.keys(COUNT_WORDS).filter((status) => counts[status]);
  return present.map((status) => `${counts[status]} ${COUNT_WORDS[status]}`).join(", ") || "no cases";
}

const troubleIn = (counts) => ["fail", "error", "known", "observed", "intended"].find((status) => counts[status]);

function statusOfTally(counts) {
  if (troubleIn(counts)) return troubleIn(counts);
  if (!counts.pass) return "unsupported";
  return counts.pass < counts.total ? "partial" : "pass";
}

const scoreBar = (counts) =>
  h("div.score-bar", { role: "img", "aria-label": breakdown(counts), title: breakdown(counts) },
    Object.keys(STATUS_NAMES).map((status) =>
      counts[status] ? h(`span.${status}`, { style: `flex-grow: ${counts[status]}` }) : null));

// Beside a cross, "72/91" would read as 72 failures. So trouble is counted by its name.
function tallyLink(run, row, href, label) {
  const counts = run.tallies.get(row);
  const trouble = troubleIn(counts);
  const status = statusOfTally(counts);
  const score = trouble ? `${counts[trouble]} ${COUNT_WORDS[trouble]}` : `${counts.pass ?? 0}/${counts.total}`;
  const title = `${row.id} on ${run.label}: ${breakdown(counts)}`;
  // What is accepted must not hide how much passes.
  const isAccepted = !label && counts.pass && (trouble === "known" || trouble === "intended");
  const shown = isAccepted ? [h("span.passes", `${counts.pass} pass,`), " ", h("span", score)] : [icon(status), label ?? score];
  return h(`a.tally.${status}`, { href, title }, shown, h("span.unseen", `, ${title}`));
}

// A cell leads to its causes if it has any, and else to its cases.
function matrixCell(run, row) {
  const counts = run.tallies.get(row);
  if (!counts) return h("td", h("span.tally.absent", "no cases"));
  const href = row.topic
    ? address("clause", row.id, { run: run.label })
    : address(troubleIn(counts) ? "causes" : "cases", null, { run: run.label, topic: row.id });
  return h("td", tallyLink(run, row, href));
}

function topicRows(topic) {
  const tested = topic.clauses.filter((clause) => clause.cases.size);
  if (!tested.length) return null;
  const button = h("button.topic", { type: "button" }, icon("chevron"), topicName(topic), h("small", counted(tested.length, "clause")));
  const head = h("tr", h("th", { scope: "row" }, button), runs.map((run) => matrixCell(run, topic)));
  const body = h("tbody", head);
  const clauseRow = (clause) =>
    h("tr.clause-row", h("th", { scope: "row", title: clause.title }, clauseLink(clause)), runs.map((run) => matrixCell(run, clause)));
  const update = () => {
    const open = openTopics.has(topic);
    button.setAttribute("aria-expanded", open);
    body.replaceChildren(head, ...(open ? tested.map(clauseRow) : []));
  };
  button.addEventListener("click", () => {
    if (!openTopics.delete(topic)) openTopics.add(topic);
    update();
    button.focus();
  });
  update();
  return body;
}

const runHeader = (run) =>
  h("th.run", { scope: "col" },
    h("a", { href: address("causes", null, { run: run.label }), title: run.label }, h("b", run.name), " ", h("span", run.edition)));

const runScore = (run) =>
  h("td.score", h("strong", scoreOf(run.counts)), scoreBar(run.counts), verdictChip(run));

const FAIR_SCORES = [
  ["general", "General rules", "What any framework’s users rely on. Of the cases that ran."],
  ["pytorch", "PyTorch’s choices", "What another framework may do differently. Of the cases that ran."],
];

function fairScore(score) {
  if (!score?.total) return h("td.total", score ? "none ran" : "not scored");
  return h("td.total", { title: `${number(score.notRun)} more did not run` },
    h("b", scoreOf(score)), ` ${number(score.pass)}/${number(score.total)}`);
}

const fairScoreRows = () =>
  runs.some((run) => run.scores) && FAIR_SCORES.map(([key, name, title]) =>
    h("tr.fair", h("th.corner", { scope: "row", title }, name), runs.map((run) => fairScore(run.scores?.[key]))));

// A phone shows two columns of the matrix at a time, so it gets the scores as a list.
const scoreList = () =>
  h("div.panel.score-list", runs.map((run) =>
    h("a", { href: address("causes", null, { run: run.label }) },
      h("span", h("b", run.name), " ", run.edition, scoreBar(run.counts)), h("strong", scoreOf(run.counts)), verdictChip(run))));

function matrix() {
  const total = (run) => h("td.total", `${number(run.counts.pass ?? 0)} of ${number(run.counts.total)}`);
  const causes = (run) =>
    h("td.total", run.causes.length ? h("a", { href: address("causes", null, { run: run.label }) }, counted(run.causes.length, "cause")) : "none");
  return h("div.panel", scroller("Topics by implementation",
    h("table.matrix", { style: `--columns: ${runs.length}` },
      h("thead",
        h("tr", h("th.corner", { scope: "col" }, "Implementation"), runs.map(runHeader)),
        h("tr.scores", h("th.corner", { scope: "row" }, "Cases that pass"), runs.map(runScore)),
        fairScoreRows()),
      [...topics.values()].map(topicRows),
      h("tfoot",
        h("tr", h("th.corner", { scope: "row" }, "All cases"), runs.map(total)),
        h("tr", h("th.corner", { scope: "row" }, "Causes"), runs.map(causes))))));
}

function legend() {
  const entry = (status, label, meaning) => h("li", { title: meaning }, h(`span.mark.${status}`, icon(status)), label);
  return h("ul.legend", { "aria-label": "Legend" },
    entry("pass", "pass", "Every case passes"),
    entry("partial", "passes in part", "Some cases are unsupported, or fail under another clause"),
    entry("fail", "fail", "A case fails, crashes or times out"),
    entry("known", "known deviation", "It fails, and is on the list of known deviations or in the baseline"),
    runs.some((run) => run.counts.intended) && entry("intended", "intended difference", "It differs on purpose"),
    entry("observed", "observed difference", "It differs in what PyTorch does but never promised"),
    entry("unsupported", "unsupported", "No case could show it"),
    runs.some((run) => run.counts.error) && entry("error", "adapter error", "The adapter could not run a case"));
}

function provenance(results) {
  const row = (each) =>
    h("tr", h("th", { scope: "row" }, each.label),
      h("td.tight", timeOf(each.created), each.interrupted && [" ", chip("error", "interrupted")]),
      h("td", each.gradspec), h("td", each.strict ? "required and observed" : "required"), h("td", h("code", each.command)));
  return disclosure("details.more", "How these results were made", () =>
    scroller("Result files", table(["Implementation", "Made", "gradspec", "Clauses that count", "Command"], results.map(row))));
}

function overviewLead() {
  const rule = "An unsupported case or a known deviation is never a pass.";
  if (runs.length === 1) return `${runs[0].label}, on ${counted(cases.size, "case")}${runs[0].filtered ? " that a filter chose" : ""}: ${breakdown(runs[0].counts)}. ${rule}`;
  const conforming = runs.filter((run) => run.verdict === "conforms").length;
  return `${conforming} of ${runs.length} runs conform${conforming === 1 ? "s" : ""} to PyTorch’s rules, on ${counted(cases.size, "case")}. ${rule}`;
}

// A run's own section has them in full.
function loudCaveats(run) {
  const loud = run.caveats.filter((caveat) => caveat.isLoud);
  const more = loud.length > 1 && [" · ", h("a", { href: address("causes", null, { run: run.label }) }, `${loud.length - 1} more`)];
  return loud.length > 0 && h("p.callout.fail", h("b", `${run.label}, ${loud.at(-1).label}: `), prose(loud.at(-1).text), more);
}

function overviewView() {
  if (!runs.length) return fuzzingView(null, {});
  const alone = runs.length === 1;
  return [
    heading("Grad-mode conformance", overviewLead()),
    !alone && runs.map(loudCaveats),
    h(alone ? "div.beside" : "div", h("div", scoreList(), matrix(), legend()), alone && causesOfRun(runs[0], {}, h("h2", "Causes"))),
    nights.length > 0 && fuzzingSummary(),
    provenance([...runs, ...nights]),
  ];
}
