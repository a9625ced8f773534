#include "harness/python/render.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "harness/python/expressions.hpp"
#include "spec/language/needs.hpp"
#include "spec/language/operators.hpp"
#include "spec/language/walk.hpp"

namespace gradspec::python {
namespace {

class Renderer {
 public:
  Renderer(const Runtime& runtime, const Program& program, const Compilation* compilation,
           const Dialect* dialect = nullptr)
      : runtime_(runtime),
        program_(program),
        compilation_(compilation),
        dialect_(dialect),
        words_(runtime, program, compilation) {}

  Listing render_as_one_function() && {
    declare_recursion(program_.body);
    for (const Statement* definition : compilation_->outside) statement(*definition);
    // Dynamo gives up on a frame that reads a global which the frame itself has made.
    for (const std::string_view name : compilation_->globals) line(words_.name(name) + " = None");
    Statement main{.op = Op::Def};
    function_ = main_ = &main;
    globals_ = &compilation_->globals;
    line("@compiled");
    suite("def program()", [&] {
      declare_names_of_main();
      for (const Statement* each : compilation_->inside) statement(*each);
    });
    line("program()");
    function_ = main_ = nullptr;
    return std::move(listing_);
  }

  Listing render(std::span<const Statement> statements) && {
    declare_recursion(statements);
    for (const Statement& each : statements) statement(each);
    return std::move(listing_);
  }

  // In a dialect, `write` gives a part of the program.
  template <typename Write>
  std::string render_part(Write write) && {
    declare_recursion(program_.body);
    listing_ = {};
    static const Statement main{.op = Op::Def};
    globals_ = dialect_->globals;
    if (globals_ != nullptr) function_ = main_ = &main;
    write(*this);
    return std::move(listing_.text);
  }

  void declare_names_of_main() {
    declare("global", {globals_->begin(), globals_->end()});
    declare_thread_names(program_.body);
  }

  void statements(std::span<const Statement* const> some) {
    for (const Statement* each : some) statement(*each);
  }

  std::string counters() && {
    declare_recursion(program_.body);
    return std::move(listing_.text);
  }

 private:
  void line(std::string_view text) {
    listing_.text.append(indent_ * 4, ' ').append(text) += '\n';
    ++lines_;
  }

  // `head:` and an indented body, which Python does not allow to be empty.
  template <typename Body>
  void suite(const std::string& head, Body body) {
    line(head + ":");
    const int before = lines_;
    ++indent_;
    body();
    if (lines_ == before) line("pass");
    --indent_;
  }

  void block(const Block& block) {
    for (const Statement& each : block) statement(each);
  }

  void block_under(const std::string& head, const Block& body) {
    suite(head, [&] { block(body); });
  }

  std::string assigned(const Statement& statement, const std::string& expression) const {
    return statement.target.empty() ? expression
                                    : words_.name(statement.target) + " = " + expression;
  }

  void statement(const Statement& statement) {
    switch (statement.op) {
      case Op::With: {
        const std::string as =
            statement.target.empty() ? "" : " as " + words_.name(statement.target);
        return block_under("with " + words_.wrapper(statement.guard) + as, statement.body);
      }
      case Op::GlobalHook:
        return block_under("with " + words_.spelled("global_" + statement.word + "_hook",
                                                    {words_.name(statement.other)}),
                           statement.body);
      case Op::KeepVersion:
        return block_under("with " + words_.spelled("keep_version", {words_.name(statement.name)}),
                           statement.body);
      case Op::For:
      case Op::AsyncFor:
        return block_under(
            fmt::format("{}for {} in {}", statement.op == Op::For ? "" : "async ",
                        statement.target.empty() ? "_" : words_.name(statement.target),
                        words_.name(statement.name)),
            statement.body);
      case Op::If:
        block_under("if " + words_.operand(statement.value.value_or(Operand{})), statement.body);
        if (!statement.finally.empty()) block_under("else", statement.finally);
        return;
      case Op::Repeat: return repeat(statement);
      case Op::Compute:
        if (!is_augmented(statement.word)) break;
        return line(words_.of(statement));
      case Op::Decorate:
        if (dialect_ == nullptr || !has_compile_decorator({{statement}})) break;
        return line(assigned(statement, compiled_in_dialect(statement)));
      case Op::Try: return try_statement(statement);
      case Op::Def: return def(statement, words_.name(statement.name));
      case Op::Recurse: return recurse(statement);
      case Op::Thread:
      case Op::Spawn: return thread(statement);
      case Op::Decorator:
        return statement.word.empty() || in_module_ == &statement ? decorator(statement)
                                                                  : module(statement);
      case Op::Class: return warned_class(statement);
      case Op::Function:
        return class_statement(statement, "(" + words_.spelled("function_base") + ")");
      case Op::OptimizerClass:
        return class_statement(statement, "(" + words_.spelled("optimizer_base") + ")");
      case Op::GuardClass:
        return class_statement(statement, "(" + words_.spelled("guard_base") + ")");
      case Op::ModuleClass:
        return class_statement(statement, "(" + words_.spelled("module_base") + ")");
      default: break;
    }
    if (statement.op == Op::Probe) listing_.probe_lines[&statement] = lines_ + 1;
    std::string text = words_.of(statement);
    if (dialect_ != nullptr) text = dialect_->rewrite(statement, text);
    if (text.empty()) return;
    text = assigned(statement, text);
    for (const std::string_view each : lines_of(text)) line(each);
  }

  // A number that has been computed may be a float.
  void repeat(const Statement& statement) {
    const Operand count = statement.value.value_or(Operand{});
    block_under(
        fmt::format("for {} in range({})",
                    statement.target.empty() ? "_" : words_.name(statement.target),
                    count.is_name() ? "int(" + words_.operand(count) + ")" : words_.operand(count)),
        statement.body);
  }

  std::string compiled_in_dialect(const Statement& decorate) const {
    const std::string compiler =
        dialect_->compile(decorate.decorators.front().arguments.front() == Setting::On);
    const std::string function = words_.name(decorate.name);
    return compiler.empty() ? function : fmt::format("{}({})", compiler, function);
  }

  // A compiler may raise in a frame inside the compiled call, or in a backward pass after it.
  bool may_hide_refusal(const Handler& handler) const {
    return compilation_ != nullptr &&
           (handler.error == "RuntimeError" || handler.error.ends_with("Exception"));
  }

  void try_statement(const Statement& statement) {
    block_under("try", statement.body);
    for (const Handler& handler : statement.handlers) {
      suite("except " + handler.error + (statement.target.empty() ? "" : " as caught"), [&] {
        if (may_hide_refusal(handler)) line("note_refusal()");
        const bool is_traced = dialect_ == nullptr && runtime_.profile().is_tracer();
        if (!statement.target.empty())
          line(assigned(statement, is_traced ? "caught_kind(caught)" : "error_kind(caught)"));
        block(handler.body);
      });
    }
    if (!statement.finally.empty() || statement.handlers.empty())
      block_under("finally", statement.finally);
  }

  void decorators(const Statement& statement) {
    for (const Wrapper& decorator : statement.decorators) {
      const std::string text = dialect_ != nullptr && decorator.kind == Wrapper::Kind::Compile
                                   ? dialect_->compile(decorator.arguments.front() == Setting::On)
                                   : words_.wrapper(decorator);
      if (!text.empty()) line("@" + text);
    }
  }

  std::string parameters(const Statement& def) const {
    std::vector<std::string> parts;
    const auto add = [&](const std::string& name) {
      const Binding* type = name == "return" ? nullptr : find_binding(def.annotations, name);
      std::string text = words_.name(name) + (type != nullptr ? ": " + type->value.text : "");
      if (const Binding* fallback = find_binding(def.defaults, name)) {
        text += (type != nullptr ? " = " : "=") + words_.operand(fallback->value);
      }
      parts.push_back(text);
    };
    std::ranges::for_each(def.params, add);
    if (!def.keyword_only.empty()) parts.emplace_back("*");
    std::ranges::for_each(def.keyword_only, add);
    return fmt::format("{}", fmt::join(parts, ", "));
  }

  void function_body(const std::string& head, const Statement& function) {
    const Statement* outer = std::exchange(function_, &function);
    suite(head, [&] {
      if (function.doc) line(string_literal(*function.doc));
      declare_thread_names(function.body);
      if (&function == module_initializer_) line("super().__init__()");
      block(function.body);
    });
    function_ = outer;
  }

  void def(const Statement& def, const std::string& name) {
    decorators(def);
    const Binding* result = find_binding(def.annotations, "return");
    function_body(fmt::format("{}def {}{}({}){}", def.is_async ? "async " : "", name,
                              def.generic ? "[T]" : "", parameters(def),
                              result != nullptr ? " -> " + result->value.text : ""),
                  def);
  }

  void decorator(const Statement& statement) {
    suite(fmt::format("def {}(wrapped)", words_.name(statement.name)), [&] {
      if (!statement.plain) line("@functools.wraps(wrapped)");
      function_body("def wrapper(*args, **kwargs)", statement);
      line("return wrapper");
    });
  }

  // The module's source is a list of lines, so that it is as readable as the rest.
  void module(const Statement& statement) {
    Renderer inner(runtime_, program_, compilation_, dialect_);
    inner.in_module_ = &statement;
    const Listing source = std::move(inner).render({&statement, 1});
    const std::string name = words_.name(statement.name);
    line(fmt::format("{} = load_module({}, [", name, string_literal(statement.word)));
    for (const auto& [probe, at] : source.probe_lines) listing_.probe_lines[probe] = lines_ + at;
    for (const std::string_view text : lines_of(source.text))
      line("    " + string_literal(text) + ",");
    std::string imported;
    std::vector<std::string> used = runtime_.used_by(source.text);
    if (dialect_ != nullptr) {
      const Words words = words_in(without_text(source.text));
      std::erase_if(used, [&](const std::string& word) { return !words.contains(word); });
      std::ranges::copy_if(dialect_->shared, std::back_inserter(used),
                           [&](const std::string& word) { return words.contains(word); });
    }
    for (const std::string& word : used) imported += fmt::format(", {0}={0}", word);
    line(fmt::format("]{}).{}", imported, name));
  }

  void class_statement(const Statement& statement, const std::string& base) {
    decorators(statement);
    suite("class " + words_.name(statement.name) + base, [&] {
      if (statement.doc) line(string_literal(*statement.doc));
      if (statement.generates_vmap_rule) line("generate_vmap_rule = True");
      if (statement.clears_saved) line("clear_saved_tensors_on_access = True");
      for (const Statement& method : statement.body) {
        if (statement.op == Op::Function) line("@staticmethod");
        if (statement.op == Op::ModuleClass && method.name == "__init__")
          module_initializer_ = &method;
        def(method, words_.method_name(method.name));
      }
    });
  }

  void warned_class(const Statement& statement) {
    if (statement.other.empty()) return class_statement(statement, "");
    suite("with warnings.catch_warnings(record=True) as warned_of", [&] {
      line(R"(warnings.simplefilter("always"))");
      class_statement(statement, "");
    });
    line(words_.name(statement.other) + " = len(warned_of) > 0");
  }

  // Each function that recurses counts its calls in one item of a list.
  void declare_recursion(std::span<const Statement> statements) {
    for_each_statement(statements, [&](const Statement& def) {
      bool recurses = false;
      if (def.op == Op::Def)
        for_each_in_scope(def.body, [&](const Statement& each) {
          recurses = recurses || each.op == Op::Recurse;
        });
      if (recurses) recursive_.push_back(&def);
    });
    if (!recursive_.empty())
      line(fmt::format("active_calls = [{}]", fmt::join(std::vector(recursive_.size(), 1), ", ")));
  }

  void recurse(const Statement& statement) {
    Statement call{.op = Op::Call, .name = function_->name};
    for (const std::string& name : function_->params) call.args.push_back(Operand::name(name));
    for (const std::string& name : function_->keyword_only)
      call.kwargs.push_back({name, Operand::name(name)});
    const std::string counter = fmt::format(
        "active_calls[{}]", std::ranges::find(recursive_, function_) - recursive_.begin());
    suite(fmt::format("if {} < {}", counter, statement.count), [&] {
      line(counter + " += 1");
      suite("try", [&] { line(assigned(statement, words_.of(call))); });
      suite("finally", [&] { line(counter + " -= 1"); });
    });
    if (!statement.target.empty()) suite("else", [&] { line(assigned(statement, "None")); });
  }

  bool is_global(std::string_view name) const {
    return function_ == nullptr || (function_ == main_ && globals_->contains(name));
  }

  void declare(std::string_view keyword, const std::vector<std::string_view>& names) {
    std::vector<std::string> identifiers;
    for (const std::string_view name : names) identifiers.push_back(words_.name(name));
    if (!names.empty()) line(fmt::format("{} {}", keyword, fmt::join(identifiers, ", ")));
  }

  // An annotation makes a name local without giving it a value, so that `nonlocal` can find it.
  void declare_thread_names(const Block& body) {
    Words names;
    for_each_in_scope(body, [&](const Statement& statement) {
      if (!starts_thread(statement)) return;
      for (const std::string_view name : names_bound_in(statement.body)) {
        if (!is_global(name)) names.insert(words_.name(name));
      }
    });
    for (const std::string& name : names) line(name + ": object");
  }

  void thread(const Statement& statement) {
    suite("def thread_body()", [&] {
      std::vector<std::string_view> globals;
      std::vector<std::string_view> locals;
      for (const std::string_view name : names_bound_in(statement.body))
        (is_global(name) ? globals : locals).push_back(name);
      declare("global", globals);
      declare("nonlocal", locals);
      if (const std::string& turn_on = runtime_.profile().turn_on; !turn_on.empty()) {
        line("assert not (" + words_.spelled("grad_enabled") + "), \"grad is on in a new thread\"");
        line(turn_on);
      }
      block(statement.body);
    });
    const std::string run = dialect_ != nullptr ? dialect_->run_thread : "run_thread(thread_body)";
    line(assigned(statement, statement.op == Op::Thread ? run : "Spawned(thread_body)"));
  }

  const Runtime& runtime_;
  const Program& program_;
  const Compilation* compilation_;  // Null in eager mode.
  const Dialect* dialect_;          // Null for the worker.
  Expressions words_;
  Listing listing_;
  int lines_ = 0;
  std::size_t indent_ = 0;
  const Statement* function_ = nullptr;
  const Statement* main_ = nullptr;  // The function that a whole program is compiled as.
  const std::set<std::string_view>* globals_ = nullptr;  // Of that function.
  const Statement* in_module_ = nullptr;
  const Statement* module_initializer_ = nullptr;  // It starts by calling that of its base.
  std::vector<const Statement*> recursive_;
};

}  // namespace

Listing render(const Runtime& runtime, const Program& program) {
  if (!runtime.profile().is_compiler())
    return Renderer(runtime, program, nullptr).render(program.body);
  const Compilation compilation = plan_compilation(runtime.profile(), program);
  Renderer renderer(runtime, program, &compilation);
  return compilation.whole ? std::move(renderer).render_as_one_function()
                           : std::move(renderer).render(program.body);
}

std::string render(const Runtime& runtime, const Program& program,
                   std::span<const Statement* const> statements, const Dialect& dialect) {
  return Renderer(runtime, program, nullptr, &dialect).render_part([&](Renderer& renderer) {
    renderer.statements(statements);
  });
}

std::string recursion_counters(const Runtime& runtime, const Program& program) {
  return Renderer(runtime, program, nullptr).counters();
}

std::string declarations(const Runtime& runtime, const Program& program, const Dialect& dialect) {
  return Renderer(runtime, program, nullptr, &dialect).render_part([](Renderer& renderer) {
    renderer.declare_names_of_main();
  });
}

}  // namespace gradspec::python
