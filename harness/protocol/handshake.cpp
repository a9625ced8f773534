#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/protocol/answers.hpp"
#include "harness/protocol/limits.hpp"
#include "spec/input/words.hpp"
#include "spec/language/implied.hpp"

namespace gradspec {
namespace {

using nlohmann::json;

[[noreturn]] void refuse(const std::string& problem) {
  throw ProtocolError("sent a wrong handshake: " + problem);
}

const json& member(const json& object, std::string_view key, json::value_t type,
                   std::string_view wanted) {
  const auto found = object.find(key);
  if (found == object.end()) refuse(fmt::format("\"{}\" is missing; it is {}", key, wanted));
  if (found->type() != type) refuse(fmt::format("\"{}\" must be {}", key, wanted));
  return *found;
}

std::string text_member(const json& object, const std::string& key) {
  auto text = member(object, key, json::value_t::string, "a string").get<std::string>();
  if (text.empty()) refuse(fmt::format("\"{}\" is empty", key));
  return text;
}

Feature feature_named(const std::string& name) {
  if (const auto feature = find_feature(name)) return *feature;
  refuse(unknown_word("feature", name, names_of(FeatureSet().set())));
}

void validate_version_and_keys(const json& object) {
  const json& version = member(object, "protocol", json::value_t::number_unsigned, "an integer");
  if (version != kProtocolVersion) {
    throw ProtocolError(fmt::format("speaks protocol {}, but this gradspec speaks protocol {}",
                                    version.get<std::uint64_t>(), kProtocolVersion));
  }
  if (object.contains("error")) {
    throw ProtocolError("cannot start: " + passage(text_member(object, "error")));
  }
  const std::vector<std::string> keys = {"protocol", "name",  "version",    "takes",
                                         "features", "lacks", "supervises", "unresolved"};
  for (const auto& item : object.items()) {
    if (std::ranges::count(keys, item.key()) == 0) refuse(unknown_word("key", item.key(), keys));
  }
}

void read_features(const json& object, Handshake& handshake) {
  handshake.features.set(index_of(Feature::Core));
  for (const json& name : member(object, "features", json::value_t::array, "a list of names")) {
    if (!name.is_string()) refuse("\"features\" must be a list of names");
    handshake.features.set(index_of(feature_named(name.get<std::string>())));
  }
  if (!object.contains("lacks")) return;
  const json& lacks = member(object, "lacks", json::value_t::object, "an object of reasons");
  for (const auto& item : lacks.items()) {
    if (handshake.features[index_of(feature_named(item.key()))]) {
      refuse(fmt::format("it both has and lacks the feature '{}'", item.key()));
    }
    handshake.lacks[item.key()] = passage(text_member(lacks, item.key()));
  }
}

// An adapter need not know that a feature has parts. One that names only parts has just those.
void add_implied_features(Handshake& handshake) {
  const FeatureSet declared = handshake.features;
  for (std::size_t i = 0; i < kFeatureCount; ++i) {
    const auto feature = static_cast<Feature>(i);
    const Feature giver = implied_by(feature);
    if (declared[index_of(giver)] && !handshake.lacks.contains(std::string(to_string(feature))))
      handshake.features.set(i);
    const auto why = handshake.lacks.find(std::string(to_string(giver)));
    if (!declared[i] && why != handshake.lacks.end())
      handshake.lacks.emplace(to_string(feature), why->second);
    if (!declared[i]) continue;
    const std::string whole(to_string(whole_of(feature)));
    if (handshake.lacks.contains(whole))
      refuse(fmt::format("it lacks '{}', but has its part '{}'", whole, to_string(feature)));
    handshake.features.set(index_of(whole_of(feature)));
  }
}

std::vector<std::string> read_unresolved(const json& object) {
  std::vector<std::string> sentences;
  if (!object.contains("unresolved")) return sentences;
  for (const json& each : member(object, "unresolved", json::value_t::array, "a list of strings")) {
    if (!each.is_string()) refuse("\"unresolved\" must be a list of strings");
    sentences.push_back(passage(each.get<std::string>()));
  }
  return sentences;
}

}  // namespace

Handshake parse_handshake(std::string_view line) {
  if (line.size() > kMaxHandshakeBytes) {
    refuse(fmt::format("it is over {} KiB long: {}", kMaxHandshakeBytes >> 10, quoted_line(line)));
  }
  const json object = json::parse(line, nullptr, false);
  // The parser takes a zero byte for the end of its input.
  if (!object.is_object() || line.find('\0') != std::string_view::npos) {
    throw ProtocolError("sent a line that is not a JSON object in place of its handshake: " +
                        quoted_line(line) + "; all else that it prints must go to standard error");
  }
  validate_version_and_keys(object);

  Handshake handshake;
  handshake.identity.name = printable(text_member(object, "name"));
  handshake.identity.version = printable(text_member(object, "version"));
  const std::string takes = text_member(object, "takes");
  if (takes != "programs" && takes != "source") refuse(R"("takes" must be "programs" or "source")");
  handshake.takes_source = takes == "source";
  read_features(object, handshake);
  add_implied_features(handshake);
  handshake.supervises =
      object.contains("supervises") &&
      member(object, "supervises", json::value_t::boolean, "true or false").get<bool>();
  handshake.unresolved = read_unresolved(object);
  return handshake;
}

}  // namespace gradspec
