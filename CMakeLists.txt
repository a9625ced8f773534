cmake_minimum_required(VERSION 3.25)
project(gradspec VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(GRADSPEC_TESTS "Build the tests and benchmarks" ON)
option(GRADSPEC_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(GRADSPEC_FUZZERS "Build each *_fuzzer.cpp as a libFuzzer program (needs clang)" OFF)

include(cmake/toolchain.cmake)
include(cmake/relocatable.cmake)
include(cmake/targets.cmake)

# Each folder may link only to those before it.
add_subdirectory(spec)
add_subdirectory(harness)
add_subdirectory(fuzz)
add_subdirectory(reports)
add_subdirectory(cli)
if(GRADSPEC_TESTS)
  add_subdirectory(tests/drivers)
endif()

gradspec_data(cases cases)
gradspec_data(docs/schemas schemas)
