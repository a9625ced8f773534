find_package(CLI11 REQUIRED)

file(GLOB commands CONFIGURE_DEPENDS *.cpp)
add_executable(gradspec ${commands})
target_link_libraries(gradspec PRIVATE night importing diagnosis schemas reports CLI11::CLI11)
target_precompile_headers(gradspec REUSE_FROM source_headers)
# Reading arguments takes no time, and optimizing the parser takes long.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
install(TARGETS gradspec)
