gradspec_library(results results LINKS language nlohmann_json::nlohmann_json)
gradspec_library(protocol protocol LINKS results Threads::Threads)

# The libtorch adapter is built on the user's machine, which may not have nlohmann/json.
find_path(JSON_HEADERS nlohmann/json.hpp REQUIRED)
gradspec_data(${JSON_HEADERS}/nlohmann include/nlohmann)
gradspec_data(libtorch libtorch)
