// What the engine does at its edges. The bundled cases test its rules.
#include "spec/engine/engine.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "spec/language/case.hpp"

namespace gradspec {
namespace {

using testing::HasSubstr;

std::string times(int count, const std::string& text) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

class EngineTest : public testing::Test {
 protected:
  // The program's first line is the file's second.
  Prediction run(const std::string& program, const EngineOptions& options = {}) {
    subject_ = parse_cases("- id: a\n  program: [" + program + "]", "f").at(0);
    return engine_.run(subject_.program, options);
  }

  std::string trap_of(const std::string& program) {
    return run(program).trap.value_or(Problem{.message = "none"}).message;
  }

  Engine engine_;
  Case subject_;
};

TEST_F(EngineTest, AProgramWithNoMeaningTrapsAtItsStatement) {
  const Prediction prediction = run("probe: a, {tensor: 1, as: x},\n   call: x, probe: b");
  const Problem trap = prediction.trap.value_or(Problem{});
  EXPECT_EQ(trap.position.line, 3);
  EXPECT_THAT(trap.message, HasSubstr("'call' needs a function"));
  EXPECT_EQ(prediction.trace.size(), 1);
}

TEST_F(EngineTest, ADecoratedFunctionKeepsItsGuardObjectAlive) {
  const Prediction prediction = run(
      "{make: inference_mode(), as: c}, enter: c, {def: f, decorators: [c], body: []}, drop: c");
  EXPECT_EQ(*prediction.trace.at(0).find(Field::Grad), Datum{false});
}

TEST_F(EngineTest, WhenAGuardSavedIsNoPremiseIfTheModeWasTheSame) {
  const Prediction prediction =
      run("{make: set_grad_enabled(False), as: c}, set_grad_enabled: true, {with: c, body: []}");
  EXPECT_FALSE(prediction.blames.at(0).has_premise());
}

TEST_F(EngineTest, AGradientThatAHookReadsOnAnotherBranchRestsOnTheObservedOrder) {
  const auto rests_on_order = [&](const std::string& in_hook, const std::string& afterwards = "") {
    const Prediction prediction = run(fmt::format(
        "{{tensor: 2, requires_grad: true, as: x}}, {{tensor: 3, requires_grad: true, as: w}}, "
        "{{clone: x, as: a}}, {{clone: w, as: b}}, {{add: [a, b], as: y}}, retain_grad: b, "
        "retain_grad: y, {{def: h, params: [g], body: [{}]}}, {{hook: a, calls: h}}, backward: y{}",
        in_hook, afterwards));
    return std::ranges::any_of(prediction.blames, [](const engine::Attribution& each) {
      return each.premise == Clause::BackwardYoungestFirst;
    });
  };
  const auto read = [](const std::string& name) {
    return "{probe: p, value: " + name + ", read: [gradient]}";
  };
  EXPECT_TRUE(rests_on_order(read("w")));
  EXPECT_TRUE(rests_on_order(read("b")));
  EXPECT_TRUE(rests_on_order("{gradient_of: w, as: n}, {probe: p, value: n}"));
  EXPECT_FALSE(rests_on_order(read("x")));
  EXPECT_FALSE(rests_on_order(read("y")));
  EXPECT_FALSE(rests_on_order("", ", " + read("w")));
}

TEST_F(EngineTest, AViewThatPyTorchMayTakeForALeafIsLeftOpen) {
  const std::string start =
      "{tensor: 2, requires_grad: true, as: x}, {tensor: 3, as: b}, {view: b, as: v}, ";
  const std::string change = ", {add_in_place: v, value: 1}";
  EXPECT_TRUE(run(start + "{mul_in_place: b, value: x}" + change).mark);
  EXPECT_FALSE(run(start + "{mul_in_place: v, value: x}" + change).mark);
}

TEST_F(EngineTest, AnOptimizersStepInsideATransformIsLeftOpenHoweverItIsCalled) {
  const std::string start =
      "{tensor: 1, as: x}, {tensor: 1, as: g}, {set_gradient: x, value: g}, "
      "{optimizer: SGD, parameter: x, as: o}, {method: o, name: step, as: bound}, "
      "{def: f, params: [t], body: [";
  for (const std::string step : {"step: o", "call: bound"}) {
    EXPECT_FALSE(run(start + step + "]}, {call: f, args: [x]}").mark) << step;
    EXPECT_TRUE(run(start + step + "]}, {transform: grad, of: f, at: x}").mark) << step;
  }
}

TEST_F(EngineTest, AGeneratedRuleThatLacksABackwardIsLeftOpen) {
  const std::string start =
      "{function: F, generate_vmap_rule: true, methods: ["
      "{def: forward, params: [t], body: [{add: [t, 1], as: y}, return: y]}, "
      "{def: setup_context, params: [ctx, inputs, output], body: []}]}, "
      "{def: f, params: [t], body: [{apply: F, args: [t], as: y}, return: y]}, "
      "{tensor: 1, requires_grad: true, as: x}, ";
  EXPECT_FALSE(run(start + "{call: f, args: [x], as: y}, backward: y").mark);
  EXPECT_FALSE(run(start + "{transform: vmap, of: f, at: x, as: y}").mark);
  EXPECT_TRUE(run(start + "{transform: vmap, of: f, at: x, as: y}, backward: y").mark);
}

TEST_F(EngineTest, AnInferenceTensorThatRequiresGradIsLeftOpenAsVmapsOutput) {
  const std::string start =
      "{function: F, methods: [{def: forward, decorators: [inference_mode()], params: [t], "
      "body: [{add: [t, 1], as: y}, return: y]}, "
      "{def: setup_context, params: [ctx, inputs, output], body: []}, "
      "{def: vmap, params: [info, dims, t], "
      "body: [{apply: F, args: [t], as: y}, {tuple: [y, 0], as: y}, return: y]}]}, "
      "{def: f, params: [t], body: [{apply: F, args: [t], as: y}, return: y]}, ";
  const std::string batch = ", {transform: vmap, of: f, at: x}";
  EXPECT_FALSE(run(start + "{tensor: 1, as: x}" + batch).mark);
  EXPECT_TRUE(run(start + "{tensor: 1, requires_grad: true, as: x}" + batch).mark);
}

TEST_F(EngineTest, WhatATransformDetachesFromAnInferenceTensorCanBeSaved) {
  const auto error_after = [&](const std::string& alias) {
    const Prediction prediction = run(
        "{def: f, params: [t], body: [{with: inference_mode(), body: [{add: [t, 1], as: c}]}, " +
        alias + "{mul: [c, t], as: y}, return: y]}, {tensor: 1, as: x}, " +
        "{transform: grad, of: f, at: x}");
    EXPECT_FALSE(prediction.mark);
    return *prediction.trace.back().find(Field::Error);
  };
  EXPECT_EQ(error_after(""), Datum{std::string("inference_saved")});
  EXPECT_EQ(error_after("{detach: c, as: c}, "), Datum{std::string("none")});
  EXPECT_EQ(error_after("{view: c, as: c}, "), Datum{std::string("none")});
}

TEST_F(EngineTest, AnInferenceTensorThatIsMadeInsideJvpIsLeftOpen) {
  const std::string make = "{with: inference_mode(), body: [{tensor: 2, as: c}]}, ";
  const std::string def = "{def: f, params: [t], body: [";
  const std::string use =
      "{mul: [c, t], as: y}, return: y]}, {tensor: 1, as: x}, "
      "{with: inference_mode(), body: [{transform: jvp, of: f, at: x}]}";
  EXPECT_TRUE(run(def + make + use).mark);
  EXPECT_FALSE(run(make + def + use).mark);
}

TEST_F(EngineTest, ATransformInAnInferenceBlockOfAnotherIsLeftOpen) {
  const std::string start = "{def: same, params: [t], body: [return: t]}, {tensor: 1, as: x}, ";
  const std::string block = "{with: inference_mode(), body: [{transform: vmap, of: same, at: x}]}";
  EXPECT_FALSE(run(start + block).mark);
  EXPECT_TRUE(run(start + "{def: f, params: [x], body: [" + block + ", return: x]}, " +
                  "{transform: grad, of: f, at: x}")
                  .mark);
}

TEST_F(EngineTest, ADirtyLeafThatForwardFreezesIsLeftOpen) {
  EXPECT_TRUE(run("{function: F, methods: [{def: forward, params: [ctx, n, t], body: ["
                  "{set_requires_grad: t, to: false}, {mark_dirty: ctx, args: [t]}, return: t]}]}, "
                  "{tensor: 1, requires_grad: true, as: x}, {apply: F, args: [2, x]}")
                  .mark);
}

TEST_F(EngineTest, TheGradientOfADirtyViewLeadsBackToTheOneThatItReplaces) {
  const Prediction prediction =
      run("{function: F, methods: [{def: forward, params: [ctx, t], "
          "body: [{mark_dirty: ctx, args: [t]}, return: t]}, "
          "{def: backward, params: [ctx, g], body: [{detach: g, as: g}, return: g]}]}, "
          "{tensor: 1, requires_grad: true, as: x}, {clone: x, as: b}, {view: b, as: v}, "
          "{apply: F, args: [v], as: y}, {mul: [y, y], as: z}, {backward: z, create_graph: true}, "
          "{gradient_of: x, as: g}, {probe: p, value: g}");
  EXPECT_FALSE(prediction.mark);
  EXPECT_EQ(*prediction.trace.at(0).find(Field::RequiresGrad), Datum{true});
}

TEST_F(EngineTest, TheTangentOfAJacobianMayNotBeChanged) {
  const Prediction prediction = run(
      "{def: square, params: [t], body: [{mul: [t, t], as: y}, return: y]}, "
      "{def: f, params: [t], body: [{transform: jacfwd, of: square, at: t, as: y}, return: y]}, "
      "{tensor: 1, requires_grad: true, as: x}, {transform: jvp, of: f, at: x, as: y}, "
      "{add_in_place: y, value: 1}");
  EXPECT_EQ(*prediction.trace.back().find(Field::Error), Datum{std::string("in_place_on_view")});
}

TEST_F(EngineTest, TheBackwardOfADirtyViewGetsACopyOfTheGradient) {
  const Prediction prediction =
      run("{function: F, methods: [{def: forward, params: [ctx, t], "
          "body: [{mark_dirty: ctx, args: [t]}, return: t]}, "
          "{def: backward, params: [ctx, g], "
          "body: [{probe: p, value: g, read: [gradient]}, return: g]}]}, "
          "{tensor: 1, requires_grad: true, as: x}, {clone: x, as: b}, {view: b, as: v}, "
          "{apply: F, args: [v]}, {def: note, params: [g], body: [{set_gradient: g, value: b}]}, "
          "{hook: b, calls: note}, backward: b");
  EXPECT_EQ(*prediction.trace.at(0).find(Field::Gradient), Datum{});
}

TEST_F(EngineTest, ARefusedKeywordIsLeftOpenUnderATransform) {
  const std::string start =
      "{function: F, methods: [{def: forward, params: [t], keyword_only: [key], body: []}, "
      "{def: setup_context, params: [ctx, inputs, output], body: []}]}, {tensor: 1, as: x}, "
      "{def: f, params: [t], body: [{apply: F, args: [t], kwargs: {key: 1}}]}, ";
  EXPECT_FALSE(run(start + "{call: f, args: [x]}").mark);
  EXPECT_TRUE(run(start + "{transform: vmap, of: f, at: x}").mark);
}

TEST_F(EngineTest, AChangeToWhatATransformSavedIsLeftOpen) {
  const std::string start =
      "{tensor: 1, requires_grad: true, as: w}, {clone: w, as: x}, "
      "{function: F, methods: [{def: forward, params: [t], body: [{add: [t, 1], as: y}, "
      "return: y]}, {def: setup_context, params: [ctx, inputs, output], "
      "body: [{item: inputs, as: t}, {save: ctx, args: [t]}]}, {def: backward, params: [ctx, g], "
      "body: [{add_in_place: x, value: 1}, saved: ctx, return: g]}]}, "
      "{def: f, params: [t], body: [{apply: F, args: [t], as: y}, return: y]}, ";
  EXPECT_TRUE(run(start + "{transform: vjp, of: f, at: x}").mark);
  EXPECT_FALSE(run(start + "{call: f, args: [x], as: y}, backward: y").mark);
}

TEST_F(EngineTest, InferenceModeThatLeaksInsideATransformIsLeftOpen) {
  const auto mark_after = [&](const std::string& exits) {
    return run("{make: inference_mode(), as: a}, {make: inference_mode(), as: b}, "
               "{def: f, params: [t], body: [enter: a, enter: b, " +
               exits + ", return: t]}, {tensor: 1, as: x}, {transform: vjp, of: f, at: x}")
        .mark;
  };
  EXPECT_FALSE(mark_after("exit: b, exit: a"));
  EXPECT_TRUE(mark_after("exit: a, exit: b"));
}

TEST_F(EngineTest, AViewThatIsReplayedInInferenceModeIsLeftOpen) {
  const auto mark_under = [&](const std::string& guard) {
    return run("{tensor: 1, requires_grad: true, as: x}, {with: " + guard +
               ", body: [{view: x, as: v}]}, "
               "{with: inference_mode(), body: [{add_in_place: x, value: 1}, {probe: p, value: "
               "v}]}")
        .mark;
  };
  EXPECT_FALSE(mark_under("force_original_view_tracking(False)"));
  EXPECT_TRUE(mark_under("force_original_view_tracking(True)"));
}

TEST_F(EngineTest, AnInferenceWeightThatRequiresGradIsLeftOpenInLinear) {
  const std::string start =
      "{with: inference_mode(), body: [{matrix: 1, requires_grad: true, as: w}]}, "
      "{matrix: 1, as: x}, ";
  EXPECT_TRUE(run(start + "{matrix_op: linear, args: [x, w]}").mark);
  EXPECT_FALSE(run(start + "{matrix_op: linear, args: [w, x]}").mark);
}

TEST_F(EngineTest, ABackwardPassThatMayUseAutocastsCacheIsLeftOpen) {
  const std::string start = "{matrix: 1, requires_grad: true, as: w}, {matmul: [w, w], as: y}, ";
  EXPECT_TRUE(run(start + "{with: autocast(), body: [backward: y]}").mark);
  EXPECT_FALSE(run(start + "{with: autocast(cache_enabled=False), body: [backward: y]}").mark);
}

TEST_F(EngineTest, AnOutputThatRetainsItsGradientIsLeftOpenWherePyTorchLosesThat) {
  const std::string start =
      "{function: F, methods: [{def: forward, params: [ctx, t], body: [{add: [t, 1], as: a}, "
      "{add: [t, 2], as: b}, {save: ctx, args: [a]}, {tuple: [a, b], as: y}, return: y]}, "
      "{def: backward, params: [ctx, g, h], body: [saved: ctx, return: g]}]}, "
      "{tensor: 1, requires_grad: true, as: x}, {apply: F, args: [x], as: y}, "
      "{item: y, as: a}, {item: y, index: 1, as: b}, ";
  const std::string change = "retain_grad: b, {add_in_place: b, value: 1}";
  EXPECT_FALSE(run(start + change).mark);
  EXPECT_TRUE(run(start + "retain_grad: a, " + change).mark);
  EXPECT_TRUE(run(start + "{try: [" + change + "], finally: [probe: after]}").mark);
  EXPECT_FALSE(run(start + "retain_grad: a, {add_in_place: a, value: 1}").mark);
  EXPECT_TRUE(run(start + "retain_grad: a, backward: a").mark);
  EXPECT_FALSE(run(start + "retain_grad: b, backward: b").mark);
}

TEST_F(EngineTest, DeeplyNestedTransformsMeetTheLimitOnSteps) {
  EXPECT_THAT(trap_of("{def: f, params: [t], body: [{mul: [t, t], as: y}, "
                      "{transform: jvp, of: f, at: y}]}, {tensor: 0, as: x}, {call: f, args: [x]}"),
              HasSubstr("limit on steps"));
}

TEST_F(EngineTest, NoHandlerOrFinallyRunsAfterATrap) {
  const Prediction prediction =
      run("{tensor: 1, as: x}, {try: [next: x], except: {BaseException: [probe: a]}, finally: "
          "[probe: b]}");
  EXPECT_TRUE(prediction.trap);
  EXPECT_TRUE(prediction.trace.empty());
}

TEST_F(EngineTest, StepsAreLimited) {
  EXPECT_FALSE(run(times(5, "graph_break, "), {.max_steps = 5}).trap);
  EXPECT_TRUE(run(times(6, "graph_break, "), {.max_steps = 5}).trap);
  EXPECT_THAT(trap_of("{def: f, body: [recurse: 40, recurse: 40]}, call: f"),
              HasSubstr("100000 steps"));
}

TEST_F(EngineTest, EventsAreLimited) {
  EXPECT_THAT(trap_of("{def: f, body: [" + times(30, "probe: a, ") + "recurse: 399]}, call: f"),
              HasSubstr("10000 events"));
}

TEST_F(EngineTest, UnfinishedGeneratorsAreLimitedAndFinishedOnesAreNot) {
  const auto holding = [](int count) {
    std::string program = "{def: rows, body: [yield]}";
    for (int i = 0; i < count; ++i)
      program += fmt::format(", {{call: rows, as: g{0}}}, next: g{0}", i);
    return program;
  };
  EXPECT_EQ(trap_of(holding(kMaxSuspended)), "none");
  EXPECT_THAT(trap_of(holding(kMaxSuspended + 1)), HasSubstr("200 generators"));
  EXPECT_EQ(trap_of(holding(0) + times(500, ", {call: rows, as: g}, {for: g, body: []}")), "none");
}

TEST_F(EngineTest, RecursionNearTheLimitFitsInAGeneratorsStack) {
  const Prediction prediction =
      run("{def: f, body: [{with: no_grad(), body: [recurse: 398, probe: up]}]},"
          "{def: rows, body: [call: f, yield]}, {call: rows, as: g}, {for: g, body: []}");
  EXPECT_FALSE(prediction.trap);
  EXPECT_EQ(prediction.trace.size(), 399);
}

TEST_F(EngineTest, EndlessRecursionOfEveryKindTrapsInsideAGenerator) {
  const auto nested = [](const std::string& open, int depth) {
    return "{def: f, body: " + times(depth, "[{" + open) + "[call: f]" + times(depth, "}]") + "}";
  };
  const std::string tensor = "{tensor: 1, requires_grad: true, as: x}, ";
  for (const std::string& definitions : {
           nested("", 0),
           nested("with: no_grad(), body: ", 1),
           nested("with: no_grad(), body: ", 17),
           nested("try: ", 17),
           nested("try: [], finally: ", 8),
           nested("try: [raise: ValueError], finally: ", 8),
           nested("thread: ", 1),
           nested("spawn: ", 1),
           "{def: f, decorators: [" + times(99, "no_grad(), ") + "], body: [call: f]}",
           "{def: f, decorators: [" + times(99, "lru_cache, ") + "], body: [call: f]}",
           std::string(
               "{decorator: d, body: [call_wrapped]}, {def: f, decorators: [d], body: [call: f]}"),
           std::string("{class: f, methods: [{def: __init__, params: [self], body: [call: f]}]}"),
           std::string("{def: r, decorators: [no_grad()], body: [{call: r, as: g}, yield_from: g]},"
                       "{def: f, body: [{call: r, as: g}, next: g]}"),
           std::string("{def: r, async: true, body: [{call: r, as: c}, await: c]},"
                       "{def: f, body: [{call: r, as: c}, finish: c]}"),
           std::string("{def: r, decorators: [contextmanager], body: [call: f, yield]},"
                       "{def: f, body: [{call: r, as: c}, {with: c, body: []}]}"),
           tensor + "{function: F, methods: [{def: forward, params: [ctx, t], body: [call: f]}]},"
                    "{def: f, body: [{apply: F, args: [x]}]}",
           tensor +
               "{optimizer: SGD, parameter: x, as: o}, {def: f, body: [{step: o, closure: f}]}",
       }) {
    EXPECT_THAT(trap_of(definitions +
                        ", {def: rows, body: [call: f, yield]}, {call: rows, as: g}, next: g"),
                HasSubstr("limit"))
        << definitions;
  }
}

TEST_F(EngineTest, ALongChainOfTensorsFitsInAGeneratorsStack) {
  const Prediction prediction =
      run("{tensor: 1, requires_grad: true, as: x}, {clone: x, as: y},"
          "{def: f, body: [" +
          times(100, "{add_in_place: y, value: x}, ") +
          "recurse: 300]},"
          "{def: rows, body: [call: f, backward: y, {gradient_of: x, as: d}, {probe: p, value: d}, "
          "yield]},"
          "{call: rows, as: g}, {for: g, body: []}");
  ASSERT_EQ(prediction.trace.size(), 2);
  EXPECT_EQ(*prediction.trace[0].find(Field::Value), Datum{30001.0});
}

TEST_F(EngineTest, TheTraceStopsAtAnUnspecifiedStep) {
  const std::string rows =
      "{def: rows, body: [{try: [yield], finally: [probe: f]}]}, {call: rows, as: g}, ";
  for (const auto& [before, step, clause] : std::vector<std::array<std::string, 3>>{
           {rows, "{throw: g, error: StopIteration}", "generator.python-version"},
           {rows + "next: g, ", "{tensor: 1, as: g}", "generator.release"},
           {"",
            "{def: r, body: [{try: [yield], finally: [close: g]}]}, {call: r, as: g}, next: g, "
            "close: g",
            "generator.python-version"},
           {"{make: inference_mode(), as: c}, enter: c, ", "thread: [exit: c]",
            "inference.other-thread"}}) {
    const Prediction prediction = run(fmt::format("{}probe: a,\n   {}, probe: b", before, step));
    const Mark mark = prediction.mark.value_or(Mark{});
    EXPECT_EQ(id_of(mark.clause), clause);
    EXPECT_EQ(mark.position.line, 3) << step;
    EXPECT_EQ(prediction.trace.size(), 1) << step;
  }
  const Prediction dropped = run(rows + "next: g, drop: g");
  EXPECT_FALSE(dropped.mark);
  EXPECT_EQ(dropped.trace.at(0).label, "f");
}

TEST_F(EngineTest, ACallThatIsNotRecordedLeavesAnInferenceTensorItsHistory) {
  const Prediction prediction =
      run("{with: inference_mode(), body: [{tensor: 1, requires_grad: true, as: w}]},"
          "{function: Inner, methods: [{def: forward, params: [ctx, t], body: [return: t]}]},"
          "{function: Outer, methods: [{def: forward, params: [ctx], body: ["
          "set_grad_enabled: true, {apply: Inner, args: [w], as: r}, return: r]}]},"
          "{apply: Outer, as: y}, {probe: p, value: y}");
  EXPECT_EQ(*prediction.trace.at(0).find(Field::GradFn), Datum{true});
}

TEST_F(EngineTest, AModuleMayRefuseAnotherKindOfValueForAParameterOrAModule) {
  const auto is_open = [&](const std::string& first, const std::string& second) {
    return run(fmt::format(
                   "{{module_class: M, methods: [{{def: forward, params: [self], body: []}}]}},"
                   "{{call: M, as: m}}, {{call: M, as: part}}, {{tensor: 1, as: plain}},"
                   "{{tensor: 1, factory: parameter, as: weight}},"
                   "{{set_attribute: m, name: a, value: {}}},"
                   "{{set_attribute: m, name: a, value: {}}}",
                   first, second))
        .mark.has_value();
  };
  EXPECT_TRUE(is_open("weight", "plain"));
  EXPECT_TRUE(is_open("weight", "part"));
  EXPECT_TRUE(is_open("part", "1"));
  EXPECT_FALSE(is_open("weight", "weight"));
  EXPECT_FALSE(is_open("part", "weight"));
  EXPECT_FALSE(is_open("plain", "part"));
}

TEST_F(EngineTest, WhetherAConstantDerivativeIsBatchedIsLeftOpen) {
  const auto is_open = [&](const std::string& body) {
    return run("{function: F, generate_vmap_rule: true, methods: ["
               "{def: forward, params: [t], body: [{clone: t, as: u}, return: u]},"
               "{def: setup_context, params: [ctx, inputs, output], body: []}]},"
               "{def: inner, params: [t], body: [" +
               body +
               ", return: u]},"
               "{def: outer, params: [t], body: [{transform: grad, of: inner, at: t, as: d},"
               "{apply: F, args: [d], as: y}, return: y]},"
               "{tensor: 1, as: x}, {transform: vmap, of: outer, at: x}")
        .mark.has_value();
  };
  EXPECT_TRUE(is_open("{mul: [t, 3], as: u}"));
  EXPECT_FALSE(is_open("{mul: [t, t], as: u}"));
}

TEST_F(EngineTest, AChangedViewThatIsNoDifferentiableOutputIsLeftOpen) {
  const auto is_open = [&](const std::string& mark) {
    return run("{function: F, methods: [{def: forward, params: [ctx, t], body: ["
               "{with: enable_grad(), body: [{view: t, as: v}]}, {add_in_place: t, value: 1}, " +
               mark +
               "return: v]}]}, {tensor: 1, requires_grad: true, as: x}, {apply: F, args: [x]}")
        .mark.has_value();
  };
  EXPECT_TRUE(is_open("{mark_non_differentiable: ctx, args: [v]}, "));
  EXPECT_FALSE(is_open(""));
}

TEST_F(EngineTest, AReentrantCheckpointMindsOnlyTheGradOfItsOwnThread) {
  const auto error_of = [&](const std::string& hook) {
    const Prediction prediction =
        run("{tensor: 1, requires_grad: true, as: x}, {add: [x, 1], as: y},"
            "{def: f, params: [t], body: [{add: [t, 1], as: u}, return: u]},"
            "{checkpoint: f, args: [x], reentrant: true, as: z},"
            "{def: watch, params: [g], body: [" +
            hook +
            "]}, {hook: y, calls: watch},"
            "{grad: y, wrt: x}");
    return to_string(*prediction.trace.back().find(Field::Error));
  };
  EXPECT_THAT(error_of("backward: z"), HasSubstr("checkpoint_grad"));
  EXPECT_THAT(error_of("thread: [backward: z]"), HasSubstr("none"));
}

TEST_F(EngineTest, TheOrderOfTwoCastsIsLeftOpenWhereAHookCouldShowIt) {
  const std::string product =
      "{matrix: 1, requires_grad: true, as: a}, {matrix: 2, requires_grad: true, as: b},"
      "{with: autocast(), body: [{matmul: [a, b], as: y}]}, {def: f, params: [g], body: []}, ";
  EXPECT_TRUE(run(product + "{hook: b, calls: f}, backward: y").mark);
  EXPECT_FALSE(run(product + "{hook: y, calls: f}, backward: y").mark);
}

TEST_F(EngineTest, ASecondRunThatSavesAnotherKindOfTensorIsLeftOpen) {
  // The pass needs only the last product, which is the same in both runs.
  EXPECT_TRUE(
      run("{tensor: 2, requires_grad: true, as: x}, {matrix: 2, requires_grad: true, as: m},"
          "{let: x, as: w}, {def: f, params: [t], body: [mul: [w, w], {mul: [t, t], as: y}, "
          "return: y]}, {checkpoint: f, args: [x], as: y}, {let: m, as: w}, backward: y")
          .mark);
}

TEST_F(EngineTest, AChangeUnderATransformIsLeftOpenIfAViewWouldBeReplayed) {
  const std::string start =
      "{tensor: 2, as: x}, {def: f, params: [t], body: [{clone: t, as: y}, {view: y, as: v}, "
      "{add_in_place: y, value: 1}, return: v]}, ";
  const std::string vjp = "{transform: vjp, of: f, at: x}";
  EXPECT_FALSE(run(start + vjp).mark);
  EXPECT_TRUE(run(start + "{with: force_original_view_tracking(True), body: [" + vjp + "]}").mark);
}

TEST_F(EngineTest, AHookOnWhatACheckpointGivesBackForALeafIsLeftOpen) {
  const std::string read =
      "{function: F, methods: [{def: forward, params: [ctx, t], body: [{save: ctx, args: [t]}, "
      "return: ctx]}]}, {def: f, params: [t], body: [{apply: F, args: [t], as: c}, return: c]}, "
      "{tensor: 2, requires_grad: true, as: x}, {checkpoint: f, args: [x], as: c}, {saved: c, as: "
      "t}";
  EXPECT_FALSE(run(read).mark);
  EXPECT_TRUE(run(read + ", {hook: t, calls: f}").mark);
}

TEST_F(EngineTest, NoProgramAffectsTheNext) {
  const Trace clean = run("probe: a").trace;
  EXPECT_TRUE(
      run("{def: rows, body: [{with: inference_mode(), body: [yield]}]}, {call: rows, as: g},"
          "next: g, spawn: [hand_back]")
          .leaves_clean_up);
  EXPECT_EQ(run("probe: a").trace, clean);
}

}  // namespace
}  // namespace gradspec
