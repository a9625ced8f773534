// One failed case or finding in full.

const PYTHON_TOKEN = new RegExp([
  /(#.*)/,
  /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/,
  /(@[\w.]+)/,
  /\b(def|class|async|await|with|as|for|in|if|else|try|except|finally|raise|return|yield|from|import|del|pass|global|nonlocal|lambda|True|False|None)\b/,
].map((part) => part.source).join("|"));
const TOKEN_KINDS = [null, "comment", "string", "decorator", "keyword"];

// `split` gives plain text and then one entry for each group of the pattern, over and over.
const highlighted = (line) =>
  line.split(PYTHON_TOKEN).map((text, index) => {
    const kind = TOKEN_KINDS[index % TOKEN_KINDS.length];
    return text && kind ? h(`span.${kind}`, text) : text;
  });

// A long line wraps, and hangs under its own indentation.
const indentOf = (line) => line.match(/^ */)[0];
const codeLine = (kind, line, content) =>
  h(`span.line${kind}`, { style: `--hang: ${Math.min(indentOf(line).length, 16) + 2}ch` }, content, "\n");

function listing(source, language, symptom) {
  const lines = source.trimEnd().split("\n");
  const rows = lines.map((line, index) =>
    codeLine(index + 1 === symptom?.line ? ".marked" : "", line, language === "python" ? highlighted(line) : line));
  if (symptom) {
    const marked = lines[symptom.line - 1];
    const remark = `${indentOf(marked ?? "")}# ${symptom.line === 0 ? "at the end: " : ""}${symptom.text}`;
    rows.splice(marked === undefined ? rows.length : symptom.line, 0, codeLine(".remark", remark, remark));
  }
  return h("pre.listing", rows);
}

const part = (title, ...content) => h("div.part", h("p.caption", title), content);

function causeTitle({ blamed, title }) {
  if (title) return titleText(title);
  return blamed ? clauseTitle(blamed) : "The case’s own expectation is not met";
}

const ruleText = (clause) => [
  paragraphs(clause.rule),
  clause.sources.length > 0 && h("ul.sources", { "aria-label": "Sources" }, clause.sources.map((source) => h("li", webLink(source)))),
];

const STANDINGS = {
  known: "Known deviation",
  intended: "Intended difference",
  "won't fix": "Known, and will not be fixed",
  "in the baseline": "Known: it is in the baseline",
};

function remarks({ status, cause, inBaseline }) {
  const { excuse } = cause;
  return [
    excuse && h(`p.callout.${status === "intended" ? status : "known"}`,
      h("b", `${STANDINGS[excuse.standing]}. `), prose(excuse.reason), " ", webLink(excuse.link)),
    excuse?.reach && h("p.note", sentence(excuse.reach), "."),
    status === "observed" &&
      h("p.callout.observed", h("b", "Observed, not promised. "), "This fails a run only with ", h("code", "--strict"), "."),
    cause.remark && h("p.note", prose(cause.remark)),
    inBaseline && !excuse && h("p.note", `In the baseline: ${inBaseline}${inBaseline === cause.outcome && status !== "error" ? ", in another way" : ""}.`),
  ];
}

const detailList = (details) =>
  details.length > 0 && h("dl.details", details.map(([name, value]) => [h("dt", sentence(name)), h("dd", h("code", value))]));

function sourceAndTraces(evidence) {
  const { source, language, symptom, difference } = evidence;
  return [
    h("div.pair",
      source && part(language === "python" ? "The Python that ran" : "The program", listing(source, language, symptom)),
      difference && part("Expected and actual", traceTable(evidence))),
    difference && part("The mode over time", tracePicture(evidence)),
  ];
}

function evidenceView(evidence, words, isBug) {
  const { isShort, rerun, reproducer, program, history } = evidence;
  const extra = (title, text, kind) => text && disclosure("details.more", title, () => listing(text, kind));
  return [
    detailList(evidence.details),
    isShort ? part("A script that shows it", listing(reproducer, "python")) : sourceAndTraces(evidence),
    words,
    rerun && part("Run it again", listing(rerun)),
    h("div.actions",
      copyButton(isBug ? "Copy bug report" : "Copy as Markdown", evidence.report, "primary"),
      rerun && copyButton("Copy command", rerun),
      reproducer && copyButton("Copy reproducer", reproducer)),
    isShort
      ? disclosure("details.more", "The program that ran, and its trace", () => sourceAndTraces(evidence))
      : extra("Stand-alone reproducer", reproducer, "python"),
    extra("The cases that must run before it", history, "yaml"),
    extra("The case as YAML", program, "yaml"),
  ];
}

// The clause that an unexpected error is blamed on is only named: its rule is not what broke.
function ruleView({ blamed, level, breaksRule }) {
  if (!breaksRule) return h("p.caption", "Counted under ", clauseLink(blamed), " ", levelTag(level));
  return h("div.rule", h("p.caption", "The rule ", clauseLink(blamed), " ", levelTag(level)), ruleText(blamed));
}

// `failure` is a run's result or a night's finding.
function failureView(failure, { withRule = true } = {}) {
  const words = failure.reason && part("The implementation’s words", listing(failure.reason));
  return h("div.failure",
    remarks(failure),
    failure.evidence
      ? evidenceView(unpackEvidence(failure.evidence), words, failure.status !== "intended")
      : words || h("p.note", "The result file does not hold this case’s program or traces."),
    withRule && failure.cause.blamed && ruleView(failure.cause));
}

// A closed row that opens to `makeBody`.
function causeRow({ status, cause, evidence, reason }, aside, makeBody, open) {
  const symptom = pool[evidence?.symptom]?.text ?? reason.split("\n")[0];
  const facts = [cause.id, cause.clause ? `${cause.clause} (${cause.level})` : cause.outcome, symptom];
  const standing = cause.excuse && cause.excuse.standing !== "known" && h("div", cause.excuse.standing);
  const summary = [
    mark(status),
    h("span.what", h("span.title", causeTitle(cause)), h("span.id", facts.filter(Boolean).join("  ·  "))),
    h("span.aside", standing, aside),
  ];
  return disclosure("details.cause", summary, () => h("div.body", makeBody()), open);
}
