#include "harness/diagnosis/advice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "spec/input/words.hpp"

namespace gradspec {
namespace {

std::vector<std::string> keys_of(Feature feature) {
  std::vector<std::string> keys;
  for (const SpellingRow& row : spelling_table()) {
    if (row.feature == feature) keys.push_back(fmt::format("'{}'", row.key));
  }
  return keys;
}

bool found_grad_off(const Verdict& verdict) {
  const Datum* grad = verdict.actual.empty() ? nullptr : verdict.actual.front().find(Field::Grad);
  return grad != nullptr && *grad == Datum{false};
}

// An error that no pattern matches comes as "ClassName: message".
bool has_unknown_error(const Verdict& verdict) {
  return verdict.difference && verdict.difference->actual.find(": ") != std::string::npos;
}

}  // namespace

std::string Advice::on_start() const {
  if (is_for_profile())
    return "The profile's 'import', 'version' and 'grad_enabled' must run in that interpreter.";
  return "The profile's command must read one line, and answer with one flushed line:\n"
         R"({"protocol": 1, "name": "…", "version": "…", "takes": "programs", )"
         R"("features": ["no_grad"]})";
}

std::string Advice::on_one_program(const Verdict& verdict) const {
  if (!is_for_profile()) {
    return "The program is one probe, 'first'. Answer at once with one flushed line: the id, and a "
           "trace of\n"
           R"({"label": "first", "grad": true} and )"
           R"({"label": "end", "grad": true, "error": "none"}.)";
  }
  if (!found_grad_off(verdict))
    return "The program only reads 'grad_enabled', which must give a bool: write bool(…).";
  return profile_.turn_on.empty()
             ? "If grad is off by default, add 'turn_on' with a statement that turns it on.\n"
               "Otherwise correct 'grad_enabled'."
             : "'grad_enabled' is still False after 'turn_on'. Correct one of them.";
}

std::string Advice::show(const Case& subject) const {
  return fmt::format("`gradspec show {}{}`", shell_word(subject.id),
                     is_for_profile() ? " --impl " + shell_word(target_.impl) : "");
}

std::string Advice::on_broken_case(const Case& subject) const {
  return show(subject) + (is_for_profile()
                              ? " prints the Python that ran."
                              : " prints the case. Answer \"unsupported\" for what cannot be run.");
}

bool Advice::blames_framework(Feature feature, const Verdict& verdict) const {
  if (!is_for_profile() || has_unknown_error(verdict)) return false;
  // A guard that does nothing is more likely to be spelled wrongly than to be so broken.
  return whole_of(feature) != feature || keys_of(feature).empty();
}

std::string Advice::on_failed_feature(Feature feature, const Case& subject,
                                      const Verdict& verdict) const {
  std::string text = show(subject) + " prints this one.\n";
  if (!is_for_profile()) return text + "If the framework lacks the feature, do not declare it.";
  if (const std::vector<std::string> keys = keys_of(feature); !keys.empty())
    text += fmt::format("Check the spelling of {}.\n", fmt::join(keys, ", "));
  if (has_unknown_error(verdict))
    text += "If the framework is right to raise this error, give it a pattern under 'errors'.\n";
  return text + fmt::format(
                    "If the framework lacks the feature, write `features: {{{}: false}}`.\n"
                    "If it has it and differs from PyTorch, go on: `gradspec run` shows how.",
                    to_string(feature));
}

}  // namespace gradspec
