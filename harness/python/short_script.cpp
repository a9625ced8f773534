#include "harness/python/short_script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "harness/python/comparison.hpp"
#include "harness/python/plain.hpp"
#include "spec/input/words.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec::python {
namespace {

using About = Comparison::About;
using Statements = std::vector<const Statement*>;

constexpr std::string_view kOwnNames =
    "compiler each error got graph traced kept leaf mode normal note program status "
    "ThreadPoolExecutor";
constexpr std::string_view kNoCompiler = "lambda f: f";
constexpr std::string_view kGraphBreak = "print(end=\"\")  # A graph break.";
constexpr std::string_view kPadding = "kept.append(leaf * 2)\n";
constexpr std::string_view kTracedOnce = "traced";

// For a second call, and for a function that leaves the mode changed as it is traced.
std::string tracing_once(const Profile& profile) {
  const std::string mode = spell(profile.spellings, "grad_enabled");
  return fmt::format(
      "def {}(f, graph=None):\n"
      "    def call(*inputs):\n"
      "        nonlocal graph\n"
      "        mode, graph = {}, graph or {}\n"
      "        {}\n"
      "        return graph(*inputs)\n"
      "    return call\n",
      kTracedOnce, mode, traced(profile, "f", "inputs"),
      spell(profile.spellings, "set_mode", {"mode"}));
}

// One way to write a script.
struct Manner {
  bool through_tensor = false;  // The grad flag is shown by whether a product requires grad.
  bool collects = false;        // Readings go into a list, even where there is only one.
  bool padded = false;          // Every probe's place keeps an operation, as under the harness.
  bool breaks = false;          // The graph breaks where a probe of a flag breaks it there.
  bool out_of_graph = false;    // A tracer's graph returns what the probes inside it look at.
};

constexpr std::array kManners = {
    Manner{.through_tensor = true, .collects = true, .out_of_graph = true},
    Manner{.collects = true, .out_of_graph = true},
    Manner{.through_tensor = true, .collects = true, .padded = true, .out_of_graph = true},
    Manner{.collects = true, .padded = true, .out_of_graph = true},
    Manner{.through_tensor = true},
    Manner{.through_tensor = true, .collects = true},
    Manner{},
    Manner{.collects = true},
    Manner{.through_tensor = true, .collects = true, .padded = true},
    Manner{.collects = true, .padded = true},
    Manner{.through_tensor = true, .collects = true, .padded = true, .breaks = true},
    Manner{.collects = true, .padded = true, .breaks = true},
};

// How a reading gets into `got`.
enum class Route : std::uint8_t { Assigned, Returned, Appended };

template <typename Test>
Statements statements_where(std::span<const Statement> block, Test test) {
  Statements found;
  for_each_statement(block, [&](const Statement& each) {
    if (test(each)) found.push_back(&each);
  });
  return found;
}

// Whether a probe is under nothing but guards; and if `last`, whether only probes follow it.
bool is_in_straight_code(const Block& block, const Statement& probe, bool last) {
  for (auto each = block.rbegin(); each != block.rend(); ++each) {
    if (&*each == &probe || (is_plain_guard(*each) && is_in_straight_code(each->body, probe, last)))
      return true;
    if (last && each->op != Op::Probe) return false;
  }
  return false;
}

// Whether a definition gives the same the second time only if it is made again.
bool keeps_state(const Statement& statement) {
  return std::ranges::count(statement.decorators, Wrapper::Kind::LruCache, &Wrapper::kind) > 0 ||
         (statement.op == Op::Decorator && !statement.word.empty()) || changes_mode(statement);
}

std::set<bool> fullgraph_choices(const Profile& profile, const Program& program) {
  std::set<bool> choices;
  for_each_statement(program.body, [&](const Statement& statement) {
    for (const Wrapper& decorator : statement.decorators) {
      if (decorator.kind == Wrapper::Kind::Compile)
        choices.insert(decorator.arguments.front() == Setting::On && profile.traces);
    }
  });
  return choices;
}

bool is_beyond_exception(const std::string& kind) {
  return kind.starts_with("KeyboardInterrupt") || kind.starts_with("GeneratorExit");
}

std::string verdict_of(const Wording& wording) { return "expected " + wording.expected + ", got"; }

class Writer {
 public:
  Writer(const Runtime& runtime, const Program& program, const PlainPython& plain,
         const Comparison& comparison, Manner manner)
      : runtime_(runtime),
        profile_(runtime.profile()),
        program_(program),
        plain_(plain),
        comparison_(comparison),
        manner_(manner),
        plan_(profile_.is_compiler() ? plan_compilation(profile_, program) : Compilation{}),
        watched_(statements_where(program.body, [&](const Statement& each) {
          return each.op == Op::Probe &&
                 (comparison.about == About::Order ||
                  (comparison.about == About::Reading && each.name == comparison.label));
        })) {
    route_ = choose_route();
  }

  bool is_possible() const {
    const bool has_tensors = why_never(profile_, Feature::Tensors).empty();
    const bool can_pad = manner_.out_of_graph || (profile_.is_compiler() && profile_.traces);
    if (manner_.padded && !(can_pad && has_tensors)) return false;
    if (manner_.out_of_graph != watches_graph()) return false;
    if (manner_.out_of_graph && !manner_.through_tensor && is_of_thread()) return false;
    if (!manner_.through_tensor) return true;
    // Inside these, a product with a leaf from outside does not follow the flag.
    const FeatureSet features = features_of(program_);
    if (features[index_of(Feature::CustomOps)] || features[index_of(Feature::Transforms)] ||
        features[index_of(Feature::Pullback)])
      return false;
    if (manner_.out_of_graph && comparison_.field == Field::Inference) return true;
    return has_tensors && comparison_.about == About::Reading && comparison_.field == Field::Grad &&
           !(comparison_.is_of_end() && plain_.leaves_clean_up() &&
             features[index_of(Feature::InferenceMode)]) &&
           std::ranges::none_of(watched_, [&](const Statement* probe) {
             return plain_.found_by(*probe).records_unlike_flag;
           });
  }

  Wording wording() const {
    if (comparison_.about == About::Ending) return {"the program to end"};
    return wording_of(comparison_, profile_, collects(), row_of(shown_field()).name);
  }

  std::string script(const std::string& clause, const std::string& compiler) const {
    std::string main = profile_.is_compiler() ? eager_then_compiled(compiler) : run(all());
    if (compiler == kTracedOnce) main = tracing_once(profile_) + main;
    main = needed_by(main) + main + exit_line(clause);
    if (comparison_.about == About::Ending) main = supervisor() + main;
    const std::string checks = conditions(main);

    Preamble preamble = preamble_of(runtime_, checks + main);
    preamble.modules.emplace("sys");
    if (!preamble.helpers.empty()) preamble.helpers += "\n";
    return fmt::format(
        "import {}\n{}"
        "sys.excepthook = lambda *e: (sys.__excepthook__(*e), sys.exit(125))  # 125: cannot run\n"
        "{}\n{}",
        fmt::join(preamble.modules, ", "), preamble.imports,
        fmt::join(lines_of(profile_.opening()), "\n"),
        preamble.helpers.empty() ? checks + "\n" + main : preamble.helpers + "\n" + checks + main);
  }

 private:
  Field shown_field() const {
    if (!manner_.through_tensor) return comparison_.field;
    return comparison_.field == Field::Grad ? Field::RequiresGrad : Field::IsInference;
  }

  const Statement* traced_function() const {
    const auto found = std::ranges::find_if(program_.body, [](const Statement& each) {
      return each.op == Op::Def && has_compile_decorator({{each}});
    });
    return found != program_.body.end() ? &*found : nullptr;
  }

  // Such a probe, as plain Python, would watch the tracing and not the graph.
  bool watches_graph() const {
    return profile_.is_tracer() && traced_function() != nullptr &&
           comparison_.about == About::Reading && !watched_.empty() &&
           std::ranges::all_of(watched_, [&](const auto* probe) { return is_compiled(*probe); });
  }

  Route choose_route() const {
    if (comparison_.is_of_end()) return Route::Assigned;
    if (manner_.collects || comparison_.about != About::Reading || !comparison_.is_single() ||
        watched_.size() != 1 || !is_in_straight_code(program_.body, *watched_.front(), plan_.whole))
      return Route::Appended;
    if (!plan_.whole) return Route::Assigned;
    return catches() ? Route::Appended : Route::Returned;
  }

  bool collects() const {
    return comparison_.about == About::Order ||
           (comparison_.about == About::Reading && route_ == Route::Appended);
  }

  bool catches() const {
    return comparison_.expected_error != kNoError ||
           (comparison_.about != About::Ending && comparison_.actual_error != kNoError) ||
           comparison_.about == About::Error;
  }

  bool is_compiled(const Statement& probe) const { return plan_.probes.contains(&probe); }
  bool calls_back(const Statement& probe) const {
    return is_compiled(probe) && !profile_.traces && !profile_.is_tracer();
  }

  // A real tensor says more than the compiler's idea of it, so it is read afterwards if it can be.
  bool reads_afterwards() const {
    if (comparison_.about != About::Reading || watched_.empty()) return false;
    if (route_ == Route::Returned)
      return manner_.through_tensor || row_of(comparison_.field).about != FieldRow::About::Thread;
    return std::ranges::all_of(watched_, [&](const Statement* probe) {
      if (!is_compiled(*probe) || calls_back(*probe)) return false;
      const Found& found = plain_.found_by(*probe);
      const auto about = row_of(comparison_.field).about;
      return manner_.through_tensor ||
             (found.ran && found.only_tensors && about != FieldRow::About::Thread &&
              !plan_.probes.at(probe)[index_of(comparison_.field)]);
    });
  }

  // What is read of `value`, which for the grad flag is a product.
  std::string read(const Statement* probe, const std::string& value) const {
    if (manner_.through_tensor)
      return plain_.words().spelled(row_of(shown_field()).name,
                                    {value == "leaf * 2" ? "(leaf * 2)" : value});
    return comparison_.formed(plain_.reading(probe, comparison_.field, value));
  }

  std::string subject_of(const Statement* probe) const {
    if (manner_.through_tensor) return "leaf * 2";
    return probe != nullptr ? plain_.value_of(*probe) : "";
  }

  bool is_of_thread() const { return row_of(comparison_.field).about == FieldRow::About::Thread; }
  bool passes_a_value() const { return comparison_.about == About::Order || !is_of_thread(); }

  std::string observation(const Statement& probe) const {
    const std::string subject =
        comparison_.about == About::Order ? string_literal(probe.name) : subject_of(&probe);
    if (route_ == Route::Appended && calls_back(probe))
      return fmt::format("note({})", passes_a_value() ? subject : "");
    const std::string result =
        comparison_.about == About::Order || reads_afterwards() ? subject : read(&probe, subject);
    if (route_ == Route::Appended) return "got.append(" + result + ")";
    return (route_ == Route::Returned ? "return " : "got = ") + result;
  }

  // It may look at a name that has no value.
  bool may_raise(const Statement& probe) const {
    if (!probe.value || !probe.value->is_name()) return false;
    return (comparison_.expected_error == "NameError" && !plain_.found_by(probe).ran) ||
           !statements_where(program_.body, [&](const Statement& each) {
              return each.op == Op::Drop && each.name == probe.value->text;
            }).empty();
  }

  std::string probe_lines(const Statement& probe) const {
    const bool is_watched = std::ranges::count(watched_, &probe) > 0;
    std::string lines;
    if (manner_.padded && is_compiled(probe) && !(is_watched && manner_.through_tensor))
      lines = kPadding;
    if (is_watched) lines += observation(probe) + "\n";
    if (!is_watched && may_raise(probe)) lines += plain_.value_of(probe) + "\n";
    const FieldSet flags = probe.reads & optional_flags();
    if (manner_.breaks && is_compiled(probe) && flags.any()) lines += kGraphBreak;
    return lines;
  }

  std::string rewrite(const Statement& statement, const std::string& expression) const {
    if (statement.op == Op::Probe) return probe_lines(statement);
    if (!profile_.is_compiler()) return expression;
    if (statement.op == Op::GraphBreak && !expression.empty() && !manner_.padded)
      return std::string(kGraphBreak);
    // A compiler may leave out an operation whose result is not used.
    if (statement.op == Op::KernelError)
      return (profile_.traces ? "kept.append(" : "print(") + expression + ")";
    return expression;
  }

  Dialect dialect(bool in_function) const {
    return {.rewrite = [this](const Statement& statement,
                              const std::string& text) { return rewrite(statement, text); },
            .compile = [this](bool) { return profile_.is_compiler() ? "compiler" : ""; },
            .shared = {"got", "kept", "leaf", "note", "compiler", "ThreadPoolExecutor"},
            .globals = in_function ? &plan_.globals : nullptr};
  }

  std::string source_of(const Statements& statements) const {
    return plain_.render(statements, dialect(false));
  }

  std::string all() const {
    Statements statements;
    for (const Statement& each : program_.body) statements.push_back(&each);
    return source_of(statements);
  }

  std::string handler() const {
    const bool is_any = comparison_.expected_error.empty() ||
                        is_beyond_exception(comparison_.expected_error) ||
                        is_beyond_exception(comparison_.actual_error);
    std::string caught = is_any ? "BaseException" : "Exception";
    if (comparison_.about != About::Error) return "except " + caught + ":\n    pass\n";
    // Any other error, such as a compiler's refusal, says nothing of this one.
    const std::string seen = class_of_error(comparison_.actual_error);
    if (comparison_.expected_error == kNoError && seen == "AssertionError") caught = seen;
    return fmt::format("except {} as error:\n    got = f\"{{type(error).__name__}}: {{error}}\"\n",
                       caught);
  }

  // Runs some source, and leaves in `got` what is to be compared.
  std::string run(const std::string& source, const std::string& set_up = "") const {
    std::string text = collects() ? "got = []\n" : "";
    if (comparison_.about == About::Error) text = "got = " + string_literal(kNothingRaised) + "\n";
    text += set_up;
    text += catches() && !source.empty() ? "try:\n" + indented(source) + handler() : source;
    if (comparison_.about == About::Ending) return text;
    if (comparison_.is_of_end()) text += "got = " + read(nullptr, subject_of(nullptr)) + "\n";
    if (reads_afterwards() && route_ == Route::Appended)
      text += fmt::format("got = [{} for each in got]\n", read(watched_.front(), "each"));
    return text + fmt::format("print({}, {}{}, got{})\n", profile_.version,
                              profile_.is_compiler() ? "mode, " : "",
                              string_literal(verdict_of(wording())),
                              leaves_abruptly() ? ", flush=True" : "");
  }

  std::string call_of_program() const {
    const std::string call = "compiler(program)()";
    if (route_ != Route::Returned) return call + "\n";
    if (!reads_afterwards()) return "got = " + call + "\n";
    const std::string in_place = read(watched_.front(), call);
    if (in_place.find(call) == in_place.rfind(call)) return "got = " + in_place + "\n";
    return fmt::format("got = {}\ngot = {}\n", call, read(watched_.front(), "got"));
  }

  // Puts back what the eager run leaves behind.
  std::string reset() const {
    Words held;
    for_each_in_scope(program_.body, [&](const Statement& statement) {
      const Part* target = row_of(statement.op).find(Slot::Target);
      if (!statement.target.empty() &&
          (target->sort != Sort::Tensor || statement.op == Op::Apply) &&
          (!plan_.whole || plan_.globals.contains(statement.target)))
        held.insert(plain_.words().name(statement.target));
    });
    std::string text;
    if (plain_.leaves_clean_up() && !held.empty())
      text = fmt::format("{} = None\n", fmt::join(held, " = "));
    if (!plain_.leaves_mode_changed()) return text;
    if (!statements_where(program_.body, [](const Statement& each) {
           return each.op == Op::SetForwardGrad;
         }).empty())
      text += plain_.words().spelled("set_forward_grad", {"True"}) + "\n";
    if (plain_.ends_in_inference_mode()) {
      text += fmt::format("normal = {}\nnormal.__enter__()\n",
                          plain_.words().spelled("inference_mode", {"False"}));
    }
    return text + reset_by_guards() + plain_.words().spelled("set_mode", {"True"}) + "\n";
  }

  // A flag that no statement sets goes back by its own guard, which is entered and never left.
  // inference_mode has gone back as it was freed.
  std::string reset_by_guards() const {
    std::string text;
    for (const WrapperRow& row : wrapper_table()) {
      if (!row.is_guard || !features_of(program_)[index_of(row.feature)]) continue;
      const Flag flag = row.flags.front();
      if (flag == Flag::Grad || flag == Flag::Inference) continue;
      Wrapper guard{row.kind};
      for (std::size_t i = 0; i < row.parameters.size(); ++i)
        guard.arguments.at(i) = row_of(row.flags.at(i)).first;
      text += plain_.words().wrapper(guard) + ".__enter__()\n";
    }
    return text;
  }

  // The definitions go inside, so that their probes fill the list that it returns.
  std::string graph_that_returns() const {
    const Statement& function = *traced_function();
    Statements inside;
    for (const Statement& each : program_.body) {
      if (opens_scope(each) && &each != &function) inside.push_back(&each);
    }
    bool returns = false;
    for_each_in_scope(function.body,
                      [&](const Statement& each) { returns |= each.op == Op::Return; });
    std::vector<std::string> inputs;
    for (const std::string& name : function.params) inputs.push_back(plain_.words().name(name));
    std::string call;
    if (returns || function.decorators.size() > 1) {
      inside.push_back(&function);
      call = fmt::format("{}({})\n", plain_.words().name(function.name), fmt::join(inputs, ", "));
    } else {
      for (const Statement& each : function.body) inside.push_back(&each);
    }
    Dialect uncompiled = dialect(false);
    uncompiled.compile = [](bool) { return ""; };
    inputs.insert(inputs.begin(), "leaf");
    return fmt::format("def program({}):\n", fmt::join(inputs, ", ")) +
           indented((manner_.padded ? "got, kept = [], []\n" : "got = []\n") +
                    plain_.render(inside, uncompiled) + call +
                    (manner_.padded ? "return got, kept\n" : "return got\n")) +
           "\n";
  }

  std::string calls_of_graph() const {
    Statements outside;
    for (const Statement& each : program_.body) {
      if (!opens_scope(each)) outside.push_back(&each);
    }
    Dialect calling = dialect(false);
    calling.rewrite = [&](const Statement& statement, const std::string& text) {
      if (statement.op != Op::Call || statement.name != traced_function()->name)
        return rewrite(statement, text);
      std::string inputs = "leaf";
      for (const Operand& each : statement.args) inputs += ", " + plain_.words().operand(each);
      return fmt::format("got.extend(graph({}){})", inputs, manner_.padded ? "[0]" : "");
    };
    return reset() + run(plain_.render(outside, calling), "graph = compiler(program)\n");
  }

  std::string eager_then_compiled(const std::string& compiler) const {
    const std::string loop = fmt::format(
        "for mode, compiler in (\"eager\", {}), (\"compiled\", {}):\n", kNoCompiler, compiler);
    if (manner_.out_of_graph) return graph_that_returns() + loop + indented(calls_of_graph());
    if (!plan_.whole) return loop + indented(reset() + run(all().empty() ? "pass\n" : all()));

    const bool again = std::ranges::any_of(plan_.outside, [](const Statement* definition) {
      return !statements_where({definition, 1}, keeps_state).empty();
    });
    Statements once;
    Statements each_time;
    for (const Statement* each : plan_.outside)
      (again || !opens_scope(*each) ? each_time : once).push_back(each);
    // A compiler may throw away the trace of a frame that has no operation.
    const bool is_bare = std::ranges::count(plan_.inside, Op::Probe, &Statement::op) == 0;
    const std::string body = declarations(runtime_, program_, dialect(true)) +
                             std::string(manner_.padded && is_bare ? kPadding : "") +
                             plain_.render(plan_.inside, dialect(true));
    return source_of(once) + "def program():\n" + indented(body.empty() ? "pass" : body) + "\n" +
           loop + indented(reset() + run(call_of_program(), source_of(each_time)));
  }

  std::string callback() const {
    const std::string reading = comparison_.about == About::Order ? "value"
                                : passes_a_value()                ? read(watched_.front(), "value")
                                                   : read(watched_.front(), subject_of(nullptr));
    return fmt::format("{}def note({}) -> None:\n    got.append({})\n",
                       profile_.callback.empty() ? "" : "@" + profile_.callback + "\n",
                       passes_a_value() ? "value: Any" : "", reading);
  }

  // The few things of its own that some source uses.
  std::string needed_by(const std::string& source) const {
    const bool has_callback =
        collects() &&
        std::ranges::any_of(watched_, [&](const Statement* probe) { return calls_back(*probe); });
    std::string text = has_callback ? callback() : "";
    if (!manner_.out_of_graph && source.find("kept.append(") != std::string::npos)
      text = "kept = []\n" + text;
    if (manner_.out_of_graph || (text + source).find("leaf * 2") != std::string::npos)
      text = "leaf = " + plain_.words().spelled("tensor", {"1.0", "True"}) + "\n" + text;
    return text + recursion_counters(runtime_, program_);
  }

  // Python's own exit could hang on a suspended generator.
  bool leaves_abruptly() const { return plain_.leaves_clean_up(); }

  std::string exit_line(const std::string& clause) const {
    if (comparison_.about == About::Ending) return "os._exit(100)\n";
    return fmt::format("{}({})  # 1: it breaks {}\n", leaves_abruptly() ? "os._exit" : "sys.exit",
                       wording().differs, clause);
  }

  std::string supervisor() const {
    return fmt::format(
        "if os.fork():  # The child runs the program, and exits with 100 at its end.\n"
        "    status = os.wait()[1]\n"
        "    got = {{100 << 8: \"its end\", signal.SIGALRM: \"a hang\"}}.get(status, \"a crash\")\n"
        "    print({}, \"expected the program to end, got\", got)\n"
        "    sys.exit({{100 << 8: 0, 125 << 8: 125}}.get(status, 1))\n"
        "signal.alarm({})\n",
        profile_.version, std::ceil(profile_.seconds));
  }

  // A missing name raises by itself, and needs a check only where that error could be caught.
  std::string conditions(const std::string& source) const {
    const bool may_catch = std::ranges::any_of(
        std::array{"except Exception", "except BaseException", "except AttributeError"},
        [&](const char* handler) { return source.find(handler) != std::string::npos; });
    const FeatureSet features = features_of(program_);
    std::vector<std::string> needed;
    for (std::size_t i = 0; i < kFeatureCount; ++i) {
      const auto feature = static_cast<Feature>(i);
      if (!features[i] || whole_of(feature) == Feature::Tensors || feature == Feature::NoGrad)
        continue;
      for (std::string condition : conditions_of(profile_, feature)) {
        if (condition.ends_with(" is not None") &&
            std::ranges::count(stated_conditions_of(profile_, feature), condition) == 0) {
          condition.resize(condition.rfind(" is not None"));
          if (!may_catch || source.find(condition) == std::string::npos) continue;
        }
        condition = with_release_spelled(profile_, condition);
        if (std::ranges::count(needed, condition) == 0) needed.push_back(condition);
      }
    }
    if (needed.size() > 1) {
      for (std::string& condition : needed) {
        if (words_in(condition).contains("or")) condition = "(" + condition + ")";
      }
    }
    return needed.empty() ? "" : fmt::format("assert {}\n", fmt::join(needed, " and "));
  }

  const Runtime& runtime_;
  const Profile& profile_;
  const Program& program_;
  const PlainPython& plain_;
  const Comparison& comparison_;
  Manner manner_;
  Compilation plan_;  // Empty in eager mode.
  Statements watched_;
  Route route_ = Route::Appended;
};

}  // namespace

std::vector<ShortScript> short_scripts(const Runtime& runtime, const Program& program,
                                       Outcome outcome, const Evidence& evidence) {
  const Runtime own = runtime.extended(kOwnNames);
  const Profile& profile = own.profile();
  const std::set<bool> fullgraph = fullgraph_choices(profile, program);
  if (profile.is_compiler() && fullgraph.size() > 1) return {};
  const PlainPython plain(own, program);
  const Comparison comparison = comparison_for(evidence);

  std::vector<ShortScript> scripts;
  for (const Manner& manner : kManners) {
    const Writer writer(own, program, plain, comparison, manner);
    if (!writer.is_possible()) continue;
    const Wording wording = writer.wording();
    const char* ending = outcome == Outcome::Timeout ? "^a hang" : "^a crash";
    ShortScript script{.verdict = verdict_of(wording) + " ",
                       .symptom = evidence.difference ? wording.symptom : ending};
    if (profile.is_compiler()) {
      script.text = writer.script(evidence.clause, plain.compiler(fullgraph.contains(true)));
      script.uncompiled = writer.script(evidence.clause, std::string(kNoCompiler));
    } else {
      script.text = writer.script(evidence.clause, "");
    }
    if (std::ranges::count(scripts, script.text, &ShortScript::text) == 0)
      scripts.push_back(script);
    if (!profile.is_tracer()) continue;
    script.text = writer.script(evidence.clause, std::string(kTracedOnce));
    scripts.push_back(std::move(script));
  }
  return scripts;
}

}  // namespace gradspec::python
