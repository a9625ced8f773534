#include "harness/running/implementation.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "harness/python/compilation.hpp"
#include "harness/python/render.hpp"
#include "harness/python/scripts.hpp"
#include "harness/python/worker.hpp"
#include "harness/results/build_info.hpp"
#include "spec/engine/engine.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"
#include "spec/language/needs.hpp"

namespace gradspec {
namespace {

using Programs = std::span<const Program* const>;

class Reference : public Implementation {
 public:
  const Handshake& handshake() const override { return handshake_; }

  std::vector<Reply> run(Programs programs, Start /*start*/) override {
    std::vector<Reply> replies;
    for (const Program* program : programs)
      replies.push_back({.trace = engine_.run(*program).trace});
    return replies;
  }

 private:
  Handshake handshake_{.identity = {"reference", std::string(version())},
                       .features = FeatureSet().set()};
  Engine engine_;
};

AdapterCommand limited(AdapterCommand command, const Profile& profile) {
  command.case_limit =
      std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(profile.seconds));
  return command;
}

class Process : public Implementation {
 public:
  explicit Process(AdapterCommand command) : adapter_(std::move(command)) {}

  const Handshake& handshake() const override { return adapter_.handshake(); }
  std::string finish() override { return adapter_.finish(); }
  void set_patience(double share) override { adapter_.set_patience(share); }
  void set_stop_at_hang(bool stops) override { adapter_.set_stop_at_hang(stops); }
  void start_over() override { adapter_.start_over(); }

 protected:
  Adapter& adapter() { return adapter_; }

 private:
  Adapter adapter_;
};

class PythonFramework : public Process {
 public:
  PythonFramework(const Profile& profile, const Target& target, const FeatureSet& wanted)
      : Process(limited(python::worker_command(python::Runtime(profile), target.python, wanted),
                        profile)),
        runtime_(profile),
        scripts_(profile, target.python) {}

  std::vector<Reply> run(Programs programs, Start start) override {
    std::vector<Request> requests;
    for (const Program* program : programs) requests.push_back({program, source(*program).text});
    return adapter().run(requests, start);
  }

  bool is_compiler() const override { return runtime_.profile().is_compiler(); }

  std::optional<Reply> run_uncompiled(const Program& program, Start start) override {
    const Request request{&program, "compiled = compiled_fullgraph = lambda function: function\n" +
                                        source(program).text};
    std::vector<Reply> replies = adapter().run({&request, 1}, start);
    return replies.empty() ? std::nullopt : std::optional(std::move(replies.front()));
  }

  std::string why_declined(const Program& program) const override {
    return is_compiler() ? python::why_not_compilable(runtime_.profile(), program) : "";
  }

  Listing source(const Program& program) const override {
    return python::render(runtime_, program);
  }
  std::string language() const override { return "python"; }
  std::string reproducer(const Program& program, const Evidence& evidence) const override {
    return python::reproducer(runtime_, program, evidence);
  }

  const python::Runtime* runtime() const override { return &runtime_; }
  ScriptResult run_script(const python::ShortScript& script) override {
    return scripts_.run(script);
  }

 private:
  python::Runtime runtime_;
  ScriptRunner scripts_;
};

class Native : public Process {
 public:
  Native(const Profile& profile, const Target& target) : Process(adapter_command(profile, target)) {
    if (adapter().handshake().takes_source)
      throw RunError(
          "an adapter with a 'command' must take programs: only a profile with spellings has "
          "source");
  }

  std::vector<Reply> run(Programs programs, Start start) override {
    std::vector<Program> eager;
    eager.reserve(programs.size());
    std::vector<Request> requests;
    for (const Program* program : programs)
      requests.push_back({&eager.emplace_back(without_compile_marks(*program))});
    return adapter().run(requests, start);
  }
};

}  // namespace

std::string Target::flags() const {
  const Target defaults;
  return "--impl " + shell_word(impl) +
         (python == defaults.python ? "" : " --python " + shell_word(python));
}

AdapterCommand adapter_command(const Profile& profile, const Target& target) {
  AdapterCommand command{profile.command};
  for (std::string& word : command.words) {
    boost::replace_all(word, "{profile_folder}", profile.folder.string());
    boost::replace_all(word, "{data_folder}", data_folder().string());
    boost::replace_all(word, "{python}", target.python);
  }
  return limited(command, profile);
}

std::unique_ptr<Implementation> start(const Profile& profile, const Target& target,
                                      const FeatureSet& wanted) {
  try {
    if (profile.kind == Profile::Kind::Python)
      return std::make_unique<PythonFramework>(profile, target, wanted);
    if (profile.kind == Profile::Kind::Command) return std::make_unique<Native>(profile, target);
    return std::make_unique<Reference>();
  } catch (const RunError& error) {
    refuse_named_snippet(profile.snippets, error.what());
    const bool is_python = profile.kind == Profile::Kind::Python;
    const std::string advice = profile.install.empty() && is_python
                                   ? "Give --python an interpreter that has it installed."
                                   : profile.install;
    throw RunError(fmt::format("cannot start {}{}: {}{}", printable(profile.name),
                               is_python ? " with " + printable(target.python) : "", error.what(),
                               advice.empty() ? "" : "\n" + advice));
  }
}

std::string why_unsupported(const Handshake& handshake, const FeatureSet& needed) {
  const std::vector<std::string> missing = names_of_missing(handshake.features, needed);
  if (missing.empty()) return "";
  const auto why = handshake.lacks.find(missing.front());
  return fmt::format(
      "needs {}: {}", missing.front(),
      why != handshake.lacks.end() ? why->second : "the adapter does not declare this feature");
}

}  // namespace gradspec
