#include <fmt/format.h>

#include <unordered_map>

#include "harness/protocol/answers.hpp"

namespace gradspec {
namespace {

using ReadsByLabel = std::unordered_map<std::string_view, FieldSet>;

// Where probes share a label, an event owes only what all of them read.
void collect_probes(const Block& block, ReadsByLabel& probes) {
  for (const Statement& statement : block) {
    if (statement.op == Op::Probe) {
      probes.try_emplace(statement.name, statement.reads).first->second &= statement.reads;
    }
    collect_probes(statement.body, probes);
    for (const Handler& handler : statement.handlers) collect_probes(handler.body, probes);
    collect_probes(statement.finally, probes);
  }
}

void require_fields(const Event& event, FieldSet owed) {
  owed.set(index_of(Field::Grad));
  for (const Reading& reading : event.readings) owed.reset(index_of(reading.field));
  if (owed.none()) return;
  throw ProtocolError(fmt::format("left \"{}\" out of the event {}", names_of(owed).front(),
                                  quoted_line(event.label)));
}

}  // namespace

void validate_trace(const Trace& trace, const Program& program) {
  if (trace.empty() || trace.back().label != kEndLabel) {
    throw ProtocolError("sent a trace whose last event is not 'end'");
  }
  ReadsByLabel probes;
  collect_probes(program.body, probes);
  for (const Event& event : std::span(trace).first(trace.size() - 1)) {
    const auto probe = probes.find(event.label);
    if (probe == probes.end()) {
      throw ProtocolError(fmt::format("sent the event {}, but the program has no such probe",
                                      quoted_line(event.label)));
    }
    if (event.find(Field::Error) != nullptr) {
      throw ProtocolError(fmt::format("put \"error\" in the event {}, but only 'end' has one",
                                      quoted_line(event.label)));
    }
    require_fields(event, probe->second);
  }
  require_fields(trace.back(), FieldSet(program.end_reads).set(index_of(Field::Error)));
}

}  // namespace gradspec
