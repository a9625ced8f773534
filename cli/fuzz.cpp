#include <fmt/format.h>

#include <mutex>
#include <random>

#include "cli/common.hpp"
#include "fuzz/night/campaign.hpp"
#include "harness/protocol/interrupt.hpp"
#include "harness/results/json.hpp"
#include "harness/suite/bundled.hpp"
#include "reports/terminal.hpp"
#include "spec/input/files.hpp"
#include "spec/input/words.hpp"

namespace gradspec {
namespace {

namespace fs = std::filesystem;

struct FuzzArguments {
  fuzz::CampaignOptions options;
  std::optional<std::uint64_t> seed;
  std::string state;
  DeviationFiles deviations;
  std::string out;
  bool quiet = false;
};

// Without --state, findings still need a home. It is removed if there are none.
class TemporaryState {
 public:
  explicit TemporaryState(std::string& state) {
    if (!state.empty()) return;
    state = (fs::temp_directory_path() / "gradspec-fuzz-XXXXXX").string();
    if (mkdtemp(state.data()) == nullptr)
      throw RunError("cannot make a temporary folder; give --state DIR");
    folder_ = state;
  }
  ~TemporaryState() {
    std::error_code ignored;
    if (!folder_.empty()) fs::remove_all(folder_, ignored);
  }
  TemporaryState(const TemporaryState&) = delete;
  TemporaryState& operator=(const TemporaryState&) = delete;

  void keep() { folder_.clear(); }

 private:
  fs::path folder_;
};

std::string status_of(const fuzz::Progress& progress, double seconds) {
  return fmt::format("{:.0f} of {:g} s, {} programs ({:.0f} a second), corpus {}, {} new findings",
                     progress.seconds, seconds, progress.programs,
                     static_cast<double>(progress.programs) / progress.seconds, progress.corpus,
                     progress.new_findings);
}

int run_fuzzer(FuzzArguments& arguments) {
  fuzz::CampaignOptions& options = arguments.options;
  const DeviationFiles& files = arguments.deviations;
  const Profile profile = load_profile(options.builds.tested.impl);
  const std::vector<ClauseText> clauses = bundled_clauses();
  options.earlier = files.earlier(options.builds.tested);
  options.deviations = files.known(options.builds.tested);
  TemporaryState temporary(arguments.state);
  options.state = arguments.state;
  options.seed = arguments.seed.value_or(std::random_device()());
  std::error_code left_to_the_night;
  fs::create_directories(options.state, left_to_the_night);  // The outputs may be inside it.
  check_outputs({files.write}, {options.builds.tested.impl});
  check_outputs({arguments.out}, {files.path_to_read(options.builds.tested), files.write,
                                  options.builds.tested.impl});

  std::mutex terminal;
  StatusLine status;
  Style style = style_of_standard_output();
  style.quiet = arguments.quiet;
  options.progress = [&](const fuzz::Progress& progress) {
    const std::scoped_lock lock(terminal);
    status.show(status_of(progress, options.seconds));
  };
  options.announce = [&](const Finding& finding) {
    const std::scoped_lock lock(terminal);
    temporary.keep();
    status.clear();
    print_now(describe_finding(finding, clauses, arguments.state, style));
  };
  int code = 0;
  options.publish = [&](FuzzResults results, const Deviations& list) {
    if (!results.findings.empty() || results.errors > 0) temporary.keep();
    if (results.errors > 0) results.remarks.push_back("The state is in " + arguments.state + ".");
    results.provenance = provenance();
    status.clear();
    print_now(describe_fuzz(results, style));
    const bool is_safe = write_outputs({{arguments.out, [&] { return to_json_text(results); }},
                                        {files.write, [&] { return print_deviations(list); }}});
    code = is_safe ? exit_code(results) : kCannotRun;
    return is_safe;
  };
  catch_interrupts();
  status.show(fmt::format("starting {}", printable(profile.name)));
  fuzz::run_campaign(profile, options);
  return code;
}

}  // namespace

Command fuzz_command() {
  const auto arguments = std::make_shared<FuzzArguments>();
  fuzz::CampaignOptions& options = arguments->options;
  return {
      .name = "fuzz",
      .summary = "Search for programs that an implementation gets wrong",
      .examples =
          "  gradspec fuzz --impl torch --time 60\n"
          "  gradspec fuzz --impl torch-compile --time 3600 --jobs 4 --state nightly --out "
          "fuzz.json",
      .options = {impl_option(options.builds.tested),
                  python_option(options.builds.tested),
                  baseline_option(options.builds),
                  {"--time", "SECONDS", "How long to search, once the implementation has started",
                   &options.seconds, true},
                  strict_option(options.strict),
                  jobs_option(options.jobs),
                  {"--seed", "N", "With one job, a seed gives the same programs; default: random",
                   &arguments->seed},
                  {"--state", "DIR", "Keep the corpus and findings here between runs",
                   &arguments->state},
                  {"--no-seeds", "", "Do not start from the bundled cases", &options.no_seeds},
                  {"--max-findings", "N", "Stop after so many new findings that fail the run",
                   &options.max_findings},
                  arguments->deviations.read_option(),
                  arguments->deviations.write_option(),
                  quiet_option(arguments->quiet),
                  {"--out", "FILE", "Write the results as JSON", &arguments->out}},
      .run = [arguments] { return run_fuzzer(*arguments); },
  };
}

}  // namespace gradspec
