#include "spec/language/needs.hpp"

#include <algorithm>
#include <bit>

#include "spec/language/operators.hpp"
#include "spec/language/walk.hpp"
#include "spec/language/wrappers.hpp"

namespace gradspec {
namespace {

void need(FeatureSet& features, Feature feature, bool when = true) {
  if (when) features.set(index_of(feature)).set(index_of(whole_of(feature)));
}

// The feature that has the name of a spelling.
void need(FeatureSet& features, const std::string& spelling) {
  need(features, find_feature(spelling).value_or(Feature::Core));
}

void need_fields(FeatureSet& features, const FieldSet& fields) {
  for (auto left = fields.to_ullong(); left != 0; left &= left - 1)
    need(features, row_of(kFields[std::countr_zero(left)]).feature);
}

// Every release refuses a keyword-only argument to `apply`, so that takes no feature.
bool applies_keywords(const Statement& apply, const Program& program) {
  return std::ranges::any_of(apply.kwargs, [&](const Binding& argument) {
    bool keyword_only = false;
    for_each_statement(program.body, [&](const Statement& def) {
      keyword_only = keyword_only || std::ranges::count(def.keyword_only, argument.name) > 0;
    });
    return !keyword_only;
  });
}

void need_dtype(FeatureSet& features, const Wrapper& wrapper) {
  if (wrapper.kind != Wrapper::Kind::Autocast) return;
  const auto has = [&](Setting dtype) { return std::ranges::count(wrapper.arguments, dtype) > 0; };
  need(features, Feature::AutocastFloat16, has(Setting::Float16));
  need(features, Feature::AutocastFloat32, has(Setting::Float32));
}

bool has_method(const Statement& owner, std::string_view name) {
  return has_methods(owner) && find_method(owner, name) != nullptr;
}

// For a statement that has several spellings.
void need_spelling(FeatureSet& features, const Statement& statement) {
  const std::string& word = statement.word;
  switch (statement.op) {
    case Op::MatrixOp:
    case Op::Part:
    case Op::Tensor: return word.empty() ? void() : need(features, word);
    case Op::Transform: return need(features, "func_" + word);
    case Op::Functional: return need(features, "functional_" + word);
    case Op::ModuleHook: return need(features, word + "_hook");
    case Op::GlobalHook: return need(features, "global_" + word + "_hook");
    case Op::Optimizer:
      if (word == "own") return need(features, Feature::OwnOptimizer);
      return need(features, statement.differentiable ? Feature::DifferentiableOptimizer
                                                     : Feature::BuiltInOptimizer);
    case Op::Compute:
      need(features, Feature::Subtract, word == "-");
      need(features, Feature::Divide, word == "/");
      return need(features, Feature::Power, word == "**");
    default: return;
  }
}

void need_parts(FeatureSet& features, const Statement& statement) {
  need_fields(features, statement.reads);
  for (const Part& part : row_of(statement.op).parts) {
    if (part.feature) need(features, *part.feature, is_set(statement, part));
  }
  for (const Wrapper& decorator : statement.decorators)
    features |= features_of_decorator(decorator);
  if (statement.op == Op::With || statement.op == Op::Make) {
    need(features,
         statement.guard.is_guard() ? row_of(statement.guard.kind).feature : Feature::GuardObjects);
    need_dtype(features, statement.guard);
  }
  need(features, Feature::Python,
       !statement.kwargs.empty() || !statement.keyword_only.empty() ||
           !statement.defaults.empty() || !statement.annotations.empty());
  need(features, Feature::BackwardCreateGraph,
       statement.op == Op::Backward && statement.create_graph);
  need(features, Feature::SetMode, statement.op == Op::SetGradFrom);
  need(features, Feature::Async, statement.is_async);
  need(features, Feature::TypeParams, statement.generic);
  need(features, Feature::RetainGraph, statement.op == Op::Backward && statement.retain_graph);
  need(features, Feature::UserGuards, has_method(statement, "__enter__"));
  need(features, Feature::GuardClone,
       statement.op == Op::GuardClass && has_method(statement, "clone"));
  need(features, Feature::Transforms,
       statement.op == Op::Function &&
           (has_method(statement, "jvp") || has_method(statement, "vmap")));
  need(features, Feature::VjpMethod, statement.op == Op::Function && has_method(statement, "vjp"));
  need(features, Feature::SetupContext,
       statement.op == Op::Function && find_method(statement, "setup_context") != nullptr);
}

void need_for_values(FeatureSet& features, const Statement& statement) {
  if (statement.op == Op::Get)
    need(features, row_of(find_field(statement.word).value_or(Field::Grad)).feature);
  if (statement.op == Op::Guard) {
    need(features, Feature::GuardObjects);
    need(features, row_of(guard_made_by(statement, true).kind).feature);
  }
  // A guard that is called is an object first.
  need(features, Feature::GuardObjects,
       statement.op == Op::Decorate &&
           std::ranges::any_of(statement.decorators, &Wrapper::is_guard));
  if (statement.op != Op::Compute) return;
  need(features, Feature::Operators, !is_identity(statement.word));
  need(features, Feature::InPlace, is_augmented(statement.word));
}

bool is_of_start_guard(const Statement& statement) {
  return (statement.op == Op::Make && statement.target == kStartGuard) ||
         (statement.op == Op::Enter && statement.name == kStartGuard);
}

// What no statement shows: only a run tells that a program needs these.
constexpr auto kFeaturesOfClauses = std::to_array<std::pair<Clause, Feature>>({
    {Clause::TensorStaleView, Feature::ViewChecks},
    {Clause::TensorViewFlag, Feature::ViewChecks},
    {Clause::BackwardViewHook, Feature::ViewChecks},
    {Clause::FunctionWrongCall, Feature::FunctionChecks},
    {Clause::FunctionWrongGradients, Feature::FunctionChecks},
    {Clause::FunctionSameOutputs, Feature::FunctionChecks},
    {Clause::FunctionSavedAlias, Feature::FunctionChecks},
    {Clause::FunctionDirtyView, Feature::DirtyViews},
    {Clause::FunctionGradientShape, Feature::GradientChecks},
    {Clause::ModuleWrongGradients, Feature::GradientChecks},
    {Clause::TransformVmapRefusals, Feature::VmapChecks},
    {Clause::FunctionalWantsTensors, Feature::FunctionalChecks},
    {Clause::CheckpointReads, Feature::CheckpointReads},
    {Clause::CheckpointInnerPass, Feature::CheckpointReads},
});

bool is_compile(const Wrapper& decorator) { return decorator.kind == Wrapper::Kind::Compile; }

}  // namespace

FeatureSet features_of_decorator(const Wrapper& decorator) {
  FeatureSet features;
  const WrapperRow& row = row_of(decorator.kind);
  need(features, row.feature);
  need(features, row.decorator_feature);
  need(features, Feature::Decorators, row.is_guard);
  const bool is_inference = decorator.kind == Wrapper::Kind::InferenceMode;
  need(features, is_inference ? Feature::BareInferenceMode : Feature::BareDecorators,
       decorator.bare);
  need_dtype(features, decorator);
  return features;
}

FeatureSet features_of(const Program& program) {
  FeatureSet features;
  need_fields(features, program.end_reads);
  for_each_statement(program.body, [&](const Statement& statement) {
    need(features, row_of(statement.op).feature, !is_of_start_guard(statement));
    need_parts(features, statement);
    need_spelling(features, statement);
    need_for_values(features, statement);
    need(features, Feature::ApplyKeywords,
         statement.op == Op::Apply && applies_keywords(statement, program));
  });
  return features.reset(index_of(Feature::Core));
}

FeatureSet features_of(const Program& program, const ClauseSet& exercised) {
  FeatureSet features = features_of(program);
  for (const auto& [clause, feature] : kFeaturesOfClauses)
    need(features, feature, exercised[index_of(clause)]);
  return features;
}

bool has_compile_decorator(const Program& program) {
  bool found = false;
  for_each_statement(program.body, [&](const Statement& statement) {
    found = found || std::ranges::any_of(statement.decorators, is_compile);
  });
  return found;
}

Program without_compile_marks(Program program) {
  const auto erase_breaks = [](Block& block) {
    std::erase_if(block, [](const Statement& statement) { return statement.op == Op::GraphBreak; });
  };
  erase_breaks(program.body);
  for_each_statement(program.body, [&](Statement& statement) {
    std::erase_if(statement.decorators, is_compile);
    for_each_block(statement, erase_breaks);
  });
  return program;
}

}  // namespace gradspec
