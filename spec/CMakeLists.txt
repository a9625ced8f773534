gradspec_library(input input LINKS yaml-cpp::yaml-cpp)
gradspec_library(language language LINKS input)
gradspec_library(engine engine LINKS language Boost::context)
# Not even a `default` may stand in for a missing rule.
target_compile_options(engine PRIVATE -Werror=switch-enum)

gradspec_data(clauses clauses)
