// Unpacks what reports/page_data.cpp wrote into linked objects.

const packed = JSON.parse(document.getElementById("data").textContent);
const pool = packed.pool;
const NO_CLAUSE = "(no clause)";

const textAt = (index) =>
  Array.isArray(pool[index]) ? pool[index].map(textAt).join("\n") : pool[index];

function eventAt(index) {
  const [label, ...readings] = pool[index];
  return { label, readings: readings.map(([field, value, differs]) => ({ field, value, differs })) };
}

// Only when it is shown: most evidence never is.
function unpackEvidence(evidence) {
  return {
    ...evidence,
    source: textAt(evidence.source),
    program: textAt(evidence.program),
    reproducer: textAt(evidence.reproducer),
    report: textAt(evidence.report),
    expected: evidence.expected.map(eventAt),
    actual: evidence.actual.map(eventAt),
    nesting: evidence.nesting.map((index) => pool[index]),
    difference: pool[evidence.difference],
    symptom: pool[evidence.symptom],
    details: (evidence.details ?? []).map((index) => pool[index]),
    history: textAt(evidence.history),
  };
}

function entryOf(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) entryOf(groups, keyOf(item), () => []).push(item);
  return groups;
}

const topics = new Map();
const clauses = new Map();
const cases = new Map();

// A file may cite a clause whose text it lacks.
function clauseOf(id, text = {}) {
  return entryOf(clauses, id, () => {
    const name = id.split(".")[0];
    const topic = entryOf(topics, name, () => ({ id: name, clauses: [] }));
    const clause = { id, level: "", title: "", rule: "", sources: [], ...text, topic, cases: new Set() };
    topic.clauses.push(clause);
    return clause;
  });
}

// Gives each of several results with one name and version a label and a link of its own.
function nameEach(results) {
  for (const twins of groupBy(results, (each) => `${each.name} ${each.version}`).values()) {
    twins.forEach((each, index) => {
      each.edition = index === 0 ? each.version : `${each.version} (${index + 1})`;
      each.label = `${each.name} ${each.edition}`.trim();
    });
  }
}

const withBlamed = (cause) => Object.assign(cause, { blamed: cause.clause ? clauseOf(cause.clause) : null });

function unpackRun(run) {
  run.results = run.cases.map(([index, status, reason, evidence]) => {
    const { id, about, clauses: cited } = pool[index];
    const test = entryOf(cases, id, () => ({ id, about, cited: new Set(), results: new Map() }));
    const result = { run, test, status, reason: textAt(reason) ?? "", evidence };
    result.clauses = (cited.length ? cited : [NO_CLAUSE]).map((each) => clauseOf(each));
    for (const clause of result.clauses) test.cited.add(clause);
    test.about ||= about;
    test.results.set(run, result);
    return result;
  });
  for (const [index, outcome] of run.inBaseline) run.results[index].inBaseline = outcome;
  for (const cause of run.causes) {
    cause.run = run;
    withBlamed(cause);
    cause.results = cause.cases.map(([index, own]) => Object.assign(run.results[index], { cause, own: withBlamed(pool[own]) }));
    const [first] = cause.results;
    cause.status = first.status;
    cause.example = { ...first, evidence: cause.smallest ?? first.evidence };
  }
  for (const result of run.results) {
    for (const clause of concernedBy(result)) clause.cases.add(result.test);
  }
  run.counts = countStatuses(run.results.map((result) => result.status));
  run.tallies = tallyRun(run);
}

// A failure is held against the clause that is blamed for it, and not against all that it cites.
const heldAgainst = (result) => (result.own?.blamed ? [result.own.blamed] : result.clauses);
const concernedBy = (result) => [...result.clauses, ...heldAgainst(result)];
const withTopics = (list) => new Set(list.flatMap((clause) => [clause, clause.topic]));

function countStatuses(statuses) {
  const counts = { total: statuses.length };
  for (const status of statuses) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

// For each clause and topic, how many of its cases have each status.
function tallyRun(run) {
  const statuses = new Map();
  for (const result of run.results) {
    const held = withTopics(heldAgainst(result));
    for (const row of withTopics(concernedBy(result))) {
      entryOf(statuses, row, () => []).push(held.has(row) ? result.status : "elsewhere");
    }
  }
  return new Map([...statuses].map(([row, list]) => [row, countStatuses(list)]));
}

// Machines that fuzz one version at the same time make one night. Times are whole seconds.
function joinMachines(files) {
  const began = (file) => Date.parse(file.created) - 1000 * file.seconds;
  const byId = (findings) => [...groupBy(findings, (each) => each.id).values()].map(([first]) => first);
  const distinct = (items) => [...groupBy(items, JSON.stringify).values()].map(([first]) => first);
  const joined = [];
  for (const file of files) {
    file.covered = pool[file.covered];
    const night = joined.findLast((each) => each.name === file.name);
    if (night?.version !== file.version || !(began(file) < Date.parse(night.created) - 2000)) {
      joined.push(file);
      continue;
    }
    night.findings = byId([...night.findings, ...file.findings]);
    const open = new Set(night.findings.map((each) => each.id));
    night.fixed = byId([...night.fixed, ...file.fixed]).filter((each) => !open.has(each.id));
    for (const list of ["covered", "stale", "remarks"]) night[list] = [...new Set([...night[list], ...file[list]])];
    for (const list of ["caveats", "rules", "unrepeatable"]) night[list] = distinct([...night[list], ...file[list]]);
    for (const count of ["programs", "errors"]) night[count] += file[count];
    for (const trouble of ["interrupted", "firstError"]) night[trouble] ||= file[trouble];
    night.seed += `, ${file.seed}`;
  }
  return joined;
}

function unpackNight(night) {
  for (const finding of [...night.findings, ...night.fixed]) {
    finding.run = night;
    finding.reason = textAt(finding.reason);
    finding.cause = withBlamed(pool[finding.cause]);
    finding.forms = pool[finding.forms];
    finding.ids = [finding.id, ...finding.forms.map((form) => form.id)];
  }
}

const naturally = new Intl.Collator("en", { numeric: true }).compare;

// Implementations in the order given, and the newest version of each first.
const runs = [...groupBy(packed.runs, (run) => run.name).values()].flatMap((versions) =>
  versions.sort((a, b) => naturally(b.version, a.version)));
const nights = joinMachines(packed.nights.sort((a, b) => naturally(a.created, b.created)));

for (const text of packed.clauses) clauseOf(text.id, text);
nameEach(runs);
nameEach(nights);
runs.forEach(unpackRun);
nights.forEach(unpackNight);
