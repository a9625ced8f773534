# Programs that give the Python tests what no command prints.
file(GLOB drivers CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS drivers)
  cmake_path(GET source STEM driver)
  add_executable(${driver} ${source})
  target_compile_options(${driver} PRIVATE -O0)
  target_link_libraries(${driver} PRIVATE running mutation)
endforeach()
