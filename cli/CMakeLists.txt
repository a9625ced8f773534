find_package(CLI11 REQUIRED)

file(GLOB commands CONFIGURE_DEPENDS *.cpp)
add_executable(gradspec ${commands})
target_link_libraries(gradspec PRIVATE fuzz harness reports CLI11::CLI11)
# Reading arguments takes no time, and optimizing the parser takes long.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
install(TARGETS gradspec)
