# Lets an installed program run where only the C and C++ runtimes are present.

# Links an imported library from its archive, if the system has one beside the shared library.
function(gradspec_prefer_static target)
  if(NOT TARGET ${target})
    return()
  endif()
  get_target_property(shared ${target} LOCATION)
  string(REGEX REPLACE "\\.so[.0-9]*$" ".a" archive "${shared}")
  if(EXISTS "${archive}")
    get_target_property(configurations ${target} IMPORTED_CONFIGURATIONS)
    foreach(configuration IN LISTS configurations)
      set_target_properties(${target} PROPERTIES IMPORTED_LOCATION_${configuration} ${archive})
    endforeach()
  endif()
endfunction()

foreach(library Boost::context pugixml::shared yaml-cpp)
  gradspec_prefer_static(${library})
endforeach()

# The built program gets the installed one's search path. Otherwise CMake leaves room for that path
# with empty entries, which the loader takes for the current folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Debian has no archive of fmt, so its shared library goes along, in a folder of gradspec's own.
get_target_property(fmt_type fmt::fmt TYPE)
if(fmt_type STREQUAL "SHARED_LIBRARY")
  get_target_property(fmt_library fmt::fmt LOCATION)
  file(REAL_PATH ${fmt_library} fmt_library)
  install(FILES ${fmt_library} DESTINATION lib/gradspec RENAME $<TARGET_SONAME_FILE_NAME:fmt::fmt>)
  set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib/gradspec")
endif()
