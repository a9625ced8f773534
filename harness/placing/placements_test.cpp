#include "harness/placing/placements.hpp"

#include <gmock/gmock.h>

#include <map>

#include "harness/placing/boundary.hpp"
#include "spec/engine/engine.hpp"
#include "spec/language/needs.hpp"

namespace gradspec {
namespace {

using testing::HasSubstr;

Case case_of(const std::string& program) {
  return parse_cases("- id: c\n  program: [" + program + "]", "test").front();
}

std::string why_not(const std::string& program) {
  return why_not_traceable(as_a_function(case_of(program)).program);
}

TEST(Placements, ACopyStartsWithTheTraceOfItsCase) {
  Engine engine;
  std::map<std::string, int> copies;
  for (const Case& each : read_cases({"cases"})) {
    const Trace trace = engine.run(each.program).trace;
    for (const Case& copy : placed_copies(each, placement_names())) {
      const std::string name = copy.id.substr(each.id.size() + 1);
      copies[name] += 1;
      Trace placed = engine.run(copy.program).trace;
      if (name == "again") {
        ASSERT_GT(placed.size(), trace.size()) << copy.id;
        placed.resize(trace.size() - 1);
        placed.push_back(trace.back());
      }
      EXPECT_TRUE(placed == trace) << copy.id;
    }
  }
  for (const std::string& name : placement_names()) EXPECT_GT(copies[name], 100) << name;
}

TEST(Placements, ACaseThatSaysWhatIsCompiledIsLeftAlone) {
  const Case marked = case_of("{def: f, decorators: [compile], body: [probe: a]}, call: f");
  EXPECT_TRUE(placed_copies(marked, placement_names()).empty());
}

TEST(Placements, OnlyTheNamedOnesAreMade) {
  const auto copies = placed_copies(case_of("{with: no_grad(), body: [probe: a]}"), {"break"});
  ASSERT_EQ(copies.size(), 1);
  EXPECT_EQ(copies[0].id, "c@break");
  EXPECT_EQ(copies[0].program.body[0].body[0].op, Op::GraphBreak);
}

TEST(Boundary, ATracerGetsOnlyWhatItsGraphCanShow) {
  EXPECT_EQ(why_not("{with: no_grad(), body: [probe: a]}"), "");
  EXPECT_THAT(why_not("{with: no_grad(), body: [raise: ValueError]}"), HasSubstr("raises"));
  EXPECT_THAT(why_not("{def: f, decorators: [compile], body: [recurse: 2]}, call: f"),
              HasSubstr("calls itself"));
  EXPECT_THAT(why_not("{def: f, decorators: [compile, compile], body: []}, call: f"),
              HasSubstr("twice"));
  const auto as_hook = [](const std::string& body) {
    return why_not(
        "{tensor: 1, requires_grad: true, as: x}, {def: f, decorators: [compile], params: [g], "
        "body: [" +
        body + "]}, {hook: x, calls: f}, backward: x");
  };
  EXPECT_EQ(as_hook("probe: a"), "");
  EXPECT_THAT(as_hook("raise: ValueError"), HasSubstr("raises"));
  EXPECT_THAT(why_not("thread: [probe: a]"), HasSubstr("thread"));
  EXPECT_THAT(why_not("{tensor: 1, as: x}, "
                      "{def: f, decorators: [compile], body: [{mul: [x, 2]}]}, call: f"),
              HasSubstr("captures"));
  EXPECT_THAT(why_not("{def: f, decorators: [compile], params: [t], body: [return: t]}, "
                      "{tensor: 1, as: x}, {transform: vmap, of: f, at: x}"),
              HasSubstr("inside a function transform"));
}

}  // namespace
}  // namespace gradspec
