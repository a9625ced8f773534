// A thread's mode, and the one table of its flags.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "spec/language/trace.hpp"

namespace gradspec {

// What a flag holds, and what a guard takes. A value that is no bool, such as a dtype, is one more
// name here, with text as its datum.
enum class Setting : std::uint8_t { Off, On };

constexpr Setting on_if(bool condition) { return condition ? Setting::On : Setting::Off; }

// As events and the protocol have it.
inline Datum datum_of(Setting setting) {
  switch (setting) {
    case Setting::Off: return false;
    case Setting::On: break;
  }
  return true;
}

enum class Flag : std::uint8_t {
#define FLAG(name, ...) name,
#include "spec/language/modes.def"
#undef FLAG
};

struct FlagRow {
  Flag flag;
  Field field;
  std::string_view name;
  FieldRow::Type type;
  Setting first;                        // At the start of a program, and of a thread.
  std::optional<Setting> in_inference;  // None if inference_mode leaves it alone.
  Feature feature;
  std::string_view spelling;  // The key under which a profile says how to read it.
  // Of a hundred probes that the fuzzer makes, how many read it though no guard of it is in use.
  std::size_t weight = 0;
  bool guides_fuzzer = false;  // A clause that applies under another value of it counts as new.
  std::string_view meaning;
};

inline constexpr std::array kFlags = {
#define FLAG(name, ...) FlagRow{.flag = Flag::name, .field = Field::name, __VA_ARGS__},
#include "spec/language/modes.def"
#undef FLAG
};

constexpr std::size_t index_of(Flag flag) { return static_cast<std::size_t>(flag); }
constexpr const FlagRow& row_of(Flag flag) { return kFlags[index_of(flag)]; }

// The flags that a probe reads only if it says so. Every event has the grad flag.
inline FieldSet optional_flags() {
  FieldSet fields;
  for (const FlagRow& row : kFlags) fields.set(index_of(row.field), row.flag != Flag::Grad);
  return fields;
}

// A value for each flag. A new one is the mode in which a program starts.
class Mode {
 public:
  constexpr Setting& operator[](Flag flag) { return settings_[index_of(flag)]; }
  constexpr Setting operator[](Flag flag) const { return settings_[index_of(flag)]; }
  constexpr bool is_on(Flag flag) const { return (*this)[flag] == Setting::On; }

 private:
  std::array<Setting, kFlags.size()> settings_ = {
#define FLAG(name, ...) row_of(Flag::name).first,
#include "spec/language/modes.def"
#undef FLAG
  };
};

}  // namespace gradspec
