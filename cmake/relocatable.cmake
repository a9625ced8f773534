# Lets an installed program run where only the C and C++ runtimes are present.

# Links an imported library from its archive, if the system has one. Otherwise the shared library
# is installed too, in a folder of gradspec's own.
function(gradspec_take_along target)
  if(NOT TARGET ${target})
    return()
  endif()
  get_target_property(original ${target} ALIASED_TARGET)
  if(original)
    set(target ${original})
  endif()
  get_target_property(library ${target} LOCATION)
  get_target_property(configurations ${target} IMPORTED_CONFIGURATIONS)
  string(REGEX REPLACE "\\.so[.0-9]*$" ".a" archive "${library}")
  if(EXISTS "${archive}")
    foreach(configuration IN LISTS configurations)
      set_target_properties(${target} PROPERTIES IMPORTED_LOCATION_${configuration} ${archive})
    endforeach()
    return()
  endif()

  list(GET configurations 0 configuration)
  get_target_property(name ${target} IMPORTED_SONAME_${configuration})
  file(REAL_PATH ${library} library)
  if(NOT name)  # Boost gives none: its files have the names that the loader asks for.
    cmake_path(GET library FILENAME name)
  endif()
  install(FILES ${library} DESTINATION lib/gradspec RENAME ${name})
endfunction()

foreach(library Boost::context fmt::fmt pugixml::shared yaml-cpp::yaml-cpp)
  gradspec_take_along(${library})
endforeach()

# The built program gets the installed one's search path. Otherwise CMake leaves room for that path
# with empty entries, which the loader takes for the current folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib/gradspec")
