# libFuzzer without its main(). It comes with clang, and g++ links it just as well.
file(GLOB clang_runtimes /usr/lib/llvm-*/lib/clang/*/lib/* /usr/lib*/clang/*/lib/*)
foreach(prefix IN LISTS CMAKE_PREFIX_PATH)
  file(GLOB in_prefix ${prefix}/lib/clang/*/lib/*)
  list(PREPEND clang_runtimes ${in_prefix})
endforeach()
find_library(LIBFUZZER
  NAMES clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR} clang_rt.fuzzer_no_main
  PATHS ${clang_runtimes}
  DOC "libclang_rt.fuzzer_no_main; on Debian it is in libclang-rt-14-dev" REQUIRED)

gradspec_library(mutation mutation LINKS placing ${LIBFUZZER} TEST_LINKS importing suite)
gradspec_library(reduction reduction LINKS mutation causes)
gradspec_library(state state LINKS mutation results)
gradspec_library(grouping grouping LINKS reduction)
gradspec_library(night night LINKS grouping state)
