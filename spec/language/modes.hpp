// A thread's mode, and the one table of its flags.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "spec/language/trace.hpp"

namespace gradspec {

// What a flag holds, and what a guard takes. The dtypes go from narrow to wide.
enum class Setting : std::uint8_t { Off, On, Unset, BFloat16, Float16, Float32, Float64 };

constexpr Setting on_if(bool condition) { return condition ? Setting::On : Setting::Off; }

// Empty for what is no dtype.
constexpr std::string_view dtype_name(Setting setting) {
  switch (setting) {
    case Setting::BFloat16: return "bfloat16";
    case Setting::Float16: return "float16";
    case Setting::Float32: return "float32";
    case Setting::Float64: return "float64";
    case Setting::Off:
    case Setting::On:
    case Setting::Unset: break;
  }
  return "";
}

// As events and the protocol have it.
inline Datum datum_of(Setting setting) {
  if (setting == Setting::Off || setting == Setting::On) return setting == Setting::On;
  return setting == Setting::Unset ? Datum{} : Datum{std::string(dtype_name(setting))};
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
  bool restored_by_inference = in_inference.has_value();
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
