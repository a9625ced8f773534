// Something that runs programs: the reference engine, a Python framework, or any adapter.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/profile/profile.hpp"
#include "harness/protocol/adapter.hpp"
#include "harness/python/runtime.hpp"
#include "harness/running/script_runner.hpp"
#include "spec/language/print.hpp"

namespace gradspec {

// What --impl and --python ask for.
struct Target {
  std::string impl = "reference";
  std::string python = "python3";

  // The flags that ask for it again, as a shell would read them.
  std::string flags() const;
};

class Implementation {
 public:
  Implementation() = default;
  virtual ~Implementation() = default;
  Implementation(const Implementation&) = delete;
  Implementation& operator=(const Implementation&) = delete;

  virtual const Handshake& handshake() const = 0;

  // The programs use only its features. After an interrupt there may be fewer replies.
  virtual std::vector<Reply> run(std::span<const Program* const> programs, Start start) = 0;

  // Ends its process. Gives what that did wrong after its last reply, or nothing.
  virtual std::string finish() { return ""; }

  // From now on a program gets this share of the profile's time limit.
  virtual void set_patience(double /*share*/) {}

  // From now on run() returns at the first time-out, which is then its last reply.
  virtual void set_stop_at_hang(bool /*stops*/) {}

  // The next warm programs share a state that no earlier program has touched.
  virtual void start_over() {}

  // A compiler also runs the same source with nothing compiled. An interrupt leaves no reply.
  virtual bool is_compiler() const { return false; }
  virtual std::optional<Reply> run_uncompiled(const Program& /*program*/, Start /*start*/) {
    return std::nullopt;
  }
  // Why it cannot take a program although it has its features, or nothing.
  virtual std::string why_declined(const Program& /*program*/) const { return ""; }

  // What it runs for a program, and whether that is "python" or "yaml".
  virtual Listing source(const Program& program) const { return print_program(program); }
  virtual std::string language() const { return "yaml"; }

  // A stand-alone script that shows this evidence, or nothing.
  virtual std::string reproducer(const Program& /*program*/, const Evidence& /*evidence*/) const {
    return "";
  }

  // For a Python framework: how it is written, and what a script does in its interpreter.
  virtual const python::Runtime* runtime() const { return nullptr; }
  virtual ScriptResult run_script(const python::ShortScript& /*script*/) { return {}; }
};

// Throws RunError, which says how to get what is missing. `wanted` are the features that the coming
// programs use.
std::unique_ptr<Implementation> start(const Profile& profile, const Target& target,
                                      const FeatureSet& wanted);

// The command of a profile that names one, with its placeholders filled.
AdapterCommand adapter_command(const Profile& profile, const Target& target);

// Why a program needs more than an implementation has, or nothing if it does not.
std::string why_unsupported(const Handshake& handshake, const FeatureSet& needed);

}  // namespace gradspec
