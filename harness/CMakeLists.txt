gradspec_library(results results LINKS language nlohmann_json::nlohmann_json)
gradspec_library(protocol protocol LINKS results Threads::Threads)
gradspec_library(profile profile LINKS language)
gradspec_library(python python LINKS profile protocol engine)
gradspec_library(harness . LINKS python engine)
set_source_files_properties(build_info.cpp PROPERTIES COMPILE_DEFINITIONS GRADSPEC_VERSION="${PROJECT_VERSION}")

gradspec_data(implementations implementations)
gradspec_data(python/compiled.py python/compiled.py)
gradspec_data(python/runtime.py python/runtime.py)
gradspec_data(python/worker.py python/worker.py)

# The libtorch adapter is built on the user's machine, which may not have nlohmann/json.
find_path(JSON_HEADERS nlohmann/json.hpp REQUIRED)
gradspec_data(${JSON_HEADERS}/nlohmann include/nlohmann)
gradspec_data(libtorch libtorch)
