gradspec_library(results results LINKS language nlohmann_json::nlohmann_json)
gradspec_library(protocol protocol LINKS results Threads::Threads)
