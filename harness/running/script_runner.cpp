#include "harness/running/script_runner.hpp"

#include <nlohmann/json.hpp>

#include "harness/protocol/adapter.hpp"
#include "harness/protocol/child.hpp"
#include "spec/input/files.hpp"

namespace gradspec {
namespace {

// A script makes imports of its own, and one that shows a hang needs time to say so.
constexpr double kExtraSeconds = 30;

}  // namespace

ScriptRunner::ScriptRunner(const Profile& profile, std::string interpreter)
    : interpreter_(std::move(interpreter)),
      imports_(profile.imports),
      seconds_(profile.seconds + kExtraSeconds) {}

ScriptRunner::~ScriptRunner() {
  if (child_) child_->dismiss();
}

ScriptResult ScriptRunner::run(const python::ShortScript& script) {
  using nlohmann::json;
  if (!child_) {
    child_ = std::make_unique<Child>(std::vector<std::string>{
        interpreter_, (data_folder() / "python" / "script_runner.py").string()});
    child_->send(json{{"import", imports_}}.dump() + "\n");
  }
  child_->send(json{{"script", script.text},
                    {"verdict", script.verdict},
                    {"symptom", script.symptom},
                    {"seconds", seconds_}}
                   .dump() +
               "\n");
  const Heard heard =
      child_->listen(AdapterCommand().start_limit + std::chrono::ceil<std::chrono::seconds>(
                                                        std::chrono::duration<double>(seconds_)));
  const json answer =
      heard.kind == Heard::Kind::Line ? json::parse(heard.text, nullptr, false) : json();
  if (!answer.is_object()) {
    child_.reset();
    return {};
  }
  return {answer.value("status", -1), answer.value("has_symptom", false)};
}

}  // namespace gradspec
