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

function listing(source, language, difference) {
  const lines = source.trimEnd().split("\n");
  const rows = lines.map((line, index) =>
    codeLine(index + 1 === difference?.line ? ".marked" : "", line, language === "python" ? highlighted(line) : line));
  if (difference) {
    const marked = lines[difference.line - 1];
    const remark = `${indentOf(marked ?? "")}# ${difference.line === 0 ? "at the end: " : ""}${difference.text}`;
    rows.splice(marked === undefined ? rows.length : difference.line, 0, codeLine(".remark", remark, remark));
  }
  return h("pre.listing", rows);
}

const part = (title, ...content) => h("div.part", h("p.caption", title), content);

function causeTitle({ blamed, explanation }) {
  if (explanation) return sentence(explanation);
  return blamed ? clauseTitle(blamed) : "The case’s own expectation is not met";
}

const ruleText = (clause) => [
  paragraphs(clause.rule),
  clause.sources.length > 0 && h("ul.sources", { "aria-label": "Sources" }, clause.sources.map((source) => h("li", webLink(source)))),
];

function remarks({ status, cause }) {
  return [
    cause.excuse && h("p.callout.known", h("b", "Known deviation. "), prose(cause.excuse.reason), " ", webLink(cause.excuse.link)),
    status === "observed" &&
      h("p.callout.observed", h("b", "Observed, not promised. "), "This fails a run only with ", h("code", "--strict"), "."),
  ];
}

function evidenceView(evidence, words) {
  const { source, language, difference, rerun, reproducer, program } = evidence;
  const extra = (title, text, kind) => text && disclosure("details.more", title, () => listing(text, kind));
  return [
    h("div.pair",
      source && part(language === "python" ? "The Python that ran" : "The program", listing(source, language, difference)),
      difference && part("Expected and actual", traceTable(evidence))),
    difference && part("The mode over time", tracePicture(evidence)),
    words,
    rerun && part("Run it again", listing(rerun)),
    h("div.actions",
      copyButton("Copy bug report", evidence.report, "primary"),
      rerun && copyButton("Copy command", rerun),
      reproducer && copyButton("Copy reproducer", reproducer)),
    extra("Stand-alone reproducer", reproducer, "python"),
    extra("The case as YAML", program, "yaml"),
  ];
}

// `failure` is a run's result or a night's finding.
function failureView(failure, { withRule = true } = {}) {
  const { blamed, level } = failure.cause;
  const words = failure.reason && part("The implementation’s words", listing(failure.reason));
  return h("div.failure",
    remarks(failure),
    withRule && blamed && h("div.rule", h("p.caption", "The rule ", clauseLink(blamed), " ", levelTag(level)), ruleText(blamed)),
    failure.evidence
      ? evidenceView(unpackEvidence(failure.evidence), words)
      : words || h("p.note", "The result file does not hold this case’s program or traces."));
}

// A closed row that opens to `makeBody`.
function causeRow({ id, status, cause, evidence }, aside, makeBody, open) {
  const summary = [
    mark(status),
    h("span.what", h("span.title", causeTitle(cause)),
      h("span.id", [id ?? (cause.clause || cause.outcome), pool[evidence?.difference]?.text].filter(Boolean).join("  ·  "))),
    h("span.aside", aside),
  ];
  return disclosure("details.cause", summary, () => h("div.body", makeBody()), open);
}
